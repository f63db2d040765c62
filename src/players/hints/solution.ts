import type { TimedAction } from '../../engine/setup/action.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { PUZZLE_TICKS } from '../../modes/puzzle/goal.ts';
import { tryMoves } from '../../modes/puzzle/tries.ts';

/** The next step toward a win: one move, with any like it on the same band. */
export interface Step {
  readonly tick: number;
  readonly moves: readonly TimedAction[];
  /** Those of the player's moves that can stay. */
  readonly kept: readonly TimedAction[];
}

/** What a puzzle's solution adds to the player's moves. Null if they need nothing added. */
export function nextStep(setup: Setup, log: readonly TimedAction[]): Step | null {
  const solution = setup.board?.puzzle?.solution ?? [];
  const wins = (moves: readonly TimedAction[]): boolean =>
    tryMoves(setup, moves, PUZZLE_TICKS).standing?.verdict === 'won';
  if (wins(log)) return null;
  // A move is as good as the solution's if it touches the same place, and the rest of the solution still wins after it.
  const [, unmade] = matched(solution, log, ([, verb, band, column]) => String([verb, band, column]));
  const [kept, left] = wins([...log, ...unmade]) ? [log, unmade] : matched(solution, log, String);
  if (left.length === 0) return { tick: log.find((move) => !kept.includes(move))?.[0] ?? 0, moves: [], kept };
  const [tick, verb, band] = left[0];
  const end = left.findIndex((move) => move[0] !== tick || move[1] !== verb || move[2] !== band);
  return { tick, moves: end < 0 ? left : left.slice(0, end), kept };
}

/** Pairs moves off by their keys. Gives the log's that found a partner, and the solution's that did not. */
function matched(
  solution: readonly TimedAction[],
  log: readonly TimedAction[],
  keyOf: (move: TimedAction) => string,
): [made: TimedAction[], unmade: TimedAction[]] {
  const unmade = [...solution];
  const made = log.filter((move) => {
    const index = unmade.findIndex((each) => keyOf(each) === keyOf(move));
    return index >= 0 && unmade.splice(index, 1);
  });
  return [made, unmade];
}

const FIFTHS = 5;

export function spellStep({ tick, moves }: Step): string {
  return `Tick ${tick}: ${spellMoves(moves)}.`;
}

function spellMoves(moves: readonly TimedAction[]): string {
  const [move] = moves;
  switch (move[1]) {
    case 'weave':
      return moves.length > 1 ? `weave these ${moves.length} cells` : 'weave this cell';
    case 'comb':
      return moves.length > 1 ? `comb here, ${moves.length} times in all` : 'comb this cell';
    case 'shove': {
      const fifths = Math.round(moves.reduce((sum, [, , , by]) => sum + Number(by), 0) * FIFTHS);
      const strength = Math.abs(fifths) === FIFTHS ? 'at full strength' : `by ${Math.abs(fifths)}/${FIFTHS}`;
      return `shove this band ${fifths > 0 ? 'clockwise' : 'counterclockwise'} ${strength}`;
    }
    case 'turn':
      return `turn this band ${Math.abs(move[3])} ${move[3] > 0 ? 'clockwise' : 'counterclockwise'}`;
    default:
      return move.length > 2 ? 'plant the Lens here' : 'lift the Lens';
  }
}
