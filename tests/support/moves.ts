import fc from 'fast-check';
import { advance, play } from '../../src/run/run.ts';

const band = fc.nat(6);
const column = fc.nat(47);
const turn = fc.constantFrom(1, -1);

export const anyAction = fc.oneof(
  { weight: 8, arbitrary: fc.tuple(fc.constant('weave'), band, column, fc.nat(7)) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('comb'), band, column, turn) },
  { weight: 1, arbitrary: fc.tuple(fc.constant('shove'), band, turn) },
  { weight: 1, arbitrary: fc.tuple(fc.constant('lens'), band, column) },
  { weight: 1, arbitrary: fc.constant(['lens']) },
);

/** Pairs of ticks to wait and an action to try, legal or not. */
export const anyMoves = fc.array(fc.tuple(fc.nat(8), anyAction), { minLength: 20, maxLength: 50 });

/** Plays `anyMoves`, with `between` done ahead of each. */
export function playMoves(run, moves, between = () => {}) {
  for (const [wait, action] of moves) {
    advance(run, wait);
    between();
    play(run, action);
  }
  return run;
}
