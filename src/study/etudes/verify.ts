import type { Action } from '../../../components/action.ts';
import { ALIGNMENTS } from '../../../components/geometry.ts';
import { draw, drawBelow, drawFrom, streamFrom } from '../../../components/random.ts';
import type { TimedAction } from '../../engine/setup/action.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { COSTS, type Costs, medalsOf, PUZZLE_TICKS } from '../../modes/puzzle/goal.ts';
import { tryMoves } from '../../modes/puzzle/tries.ts';

export interface Verification {
  readonly par: Costs | null;
  /** The stored solution wins with every move allowed, and meets every par. */
  readonly solved: boolean;
  readonly idleWins: boolean;
}

export function winsWith(setup: Setup, moves: readonly TimedAction[]): boolean {
  return tryMoves(setup, moves, PUZZLE_TICKS).standing?.verdict === 'won';
}

export function verify(setup: Setup): Verification {
  const { par = null, solution = [] } = setup.board?.puzzle ?? {};
  const { standing, log } = tryMoves(setup, solution, PUZZLE_TICKS);
  const solved =
    standing?.verdict === 'won' &&
    log.length === solution.length &&
    (!par || medalsOf(standing, par).length === COSTS.length);
  return { par, solved, idleWins: winsWith(setup, []) };
}

const MOST_RANDOM_MOVES = 12;
const STRENGTHS = [0.2, 0.4, 0.6, 0.8, 1];

/** The share of tries that are won by 1 to 12 moves of any kind, at any place and tick. */
export function luckOf(setup: Setup, tries: number): number {
  const stream = streamFrom(`luck in ${setup.seed}`);
  const { bands, columns } = setup.shape;
  const limit = setup.board?.puzzle?.limit ?? PUZZLE_TICKS;
  function anyAction(): Action {
    const [band, column] = [drawBelow(stream, bands), drawBelow(stream, columns)];
    const turn = draw(stream) < 0.5 ? 1 : -1;
    return drawFrom<Action>(stream, [
      ['weave', band, column, drawBelow(stream, ALIGNMENTS)],
      ['comb', band, column, turn],
      setup.rules.turns
        ? ['turn', band, turn * (1 + drawBelow(stream, columns / 2))]
        : ['shove', band, turn * (setup.rules.fineShoves ? drawFrom(stream, STRENGTHS) : 1)],
      ['lens', band, column],
    ]);
  }
  let wins = 0;
  for (let done = 0; done < tries; done++) {
    const length = 1 + drawBelow(stream, MOST_RANDOM_MOVES);
    const moves = Array.from({ length }, (): TimedAction => [drawBelow(stream, limit), ...anyAction()]);
    if (winsWith(setup, moves)) wins++;
  }
  return wins / tries;
}
