import fc from 'fast-check';
import { STANDARD_SHAPE } from '../../components/geometry.ts';
import { advance, play } from '../../src/engine/run/run.ts';

export const anyShape = fc.record({
  bands: fc.integer({ min: 4, max: 11 }),
  columns: fc.integer({ min: 12, max: 32 }).map((half) => 2 * half),
  torsion: fc.integer({ min: 1, max: 7 }),
});

export function anyActionIn({ bands, columns }) {
  const band = fc.nat(bands - 1);
  const column = fc.nat(columns - 1);
  const turn = fc.constantFrom(1, -1);
  return fc.oneof(
    { weight: 8, arbitrary: fc.tuple(fc.constant('weave'), band, column, fc.nat(7)) },
    { weight: 3, arbitrary: fc.tuple(fc.constant('comb'), band, column, turn) },
    { weight: 1, arbitrary: fc.tuple(fc.constant('shove'), band, turn) },
    { weight: 1, arbitrary: fc.tuple(fc.constant('lens'), band, column) },
    { weight: 1, arbitrary: fc.constant(['lens']) },
  );
}

/** Pairs of ticks to wait and an action to try, legal or not. */
export function anyMovesIn(shape) {
  return fc.array(fc.tuple(fc.nat(8), anyActionIn(shape)), { minLength: 20, maxLength: 50 });
}

export const anyMoves = anyMovesIn(STANDARD_SHAPE);

/** Plays `anyMoves`, with `between` done ahead of each. */
export function playMoves(run, moves, between = () => {}) {
  for (const [wait, action] of moves) {
    advance(run, wait);
    between();
    play(run, action);
  }
  return run;
}

/** A win of the last lesson: moves, and ticks to wait. */
export const OCTAVE_LINE = [
  ['weave', 2, 29, 2],
  ['turn', 2, -3],
  34,
  ['weave', 0, 26, 0],
  ['weave', 0, 27, 0],
  ['turn', 2, -11],
  ['turn', 0, -6],
  ['turn', 1, -6],
  60,
];

/** In the first lesson, the ticks from the start of the turn until the weave is lit. */
export const LIT_BY_TICK = 4;
