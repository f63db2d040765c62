import type { TimedAction } from '../../engine/setup/action.ts';

/** The next step of a solution, and the moves that lead up to it. */
export interface Step {
  readonly tick: number;
  readonly before: readonly TimedAction[];
  readonly moves: readonly TimedAction[];
}

/** The first moves of `solution` that `log` has not made: one, with any shoves that add to it. Null if it has made all. */
export function nextStep(solution: readonly TimedAction[], log: readonly TimedAction[]): Step | null {
  const start = solution.findIndex((move, index) => String(move) !== String(log[index]));
  if (start < 0) return null;
  const [tick, verb, band] = solution[start];
  const alike = (move: TimedAction): boolean => move[0] === tick && move[1] === verb && move[2] === band;
  const end = solution.findIndex((move, index) => index > start && !alike(move));
  return { tick, before: solution.slice(0, start), moves: solution.slice(start, end < 0 ? undefined : end) };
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
    default:
      return move.length > 2 ? 'plant the Lens here' : 'lift the Lens';
  }
}
