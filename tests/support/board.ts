import '../../src/modes/modes.ts';
import { describe } from 'vitest';
import { cellAt, STANDARD_SHAPE } from '../../components/geometry.ts';
import { EDITION_NUMBERS, EDITIONS } from '../../src/engine/editions/editions.ts';
import { advance, beginRun } from '../../src/engine/run/run.ts';
import { cellRows } from '../../src/engine/setup/cell-text.ts';
import { situationFrom } from '../../src/modes/puzzle/situation.ts';

const sized = (shape) => ({ ...STANDARD_SHAPE, ...shape });

/** Pads short rows, by band, to a whole board of haze. */
export function rows(byBand, shape = {}) {
  const { bands, columns } = sized(shape);
  return Array.from({ length: bands }, (_, band) => (byBand[band] ?? '').padEnd(columns, '.'));
}

/** A run on a small text board, with no weather and no dissolution unless `more` asks for them. */
export function board(byBand, more = {}) {
  const rules = { dissolutionWeave: 0, ...more.rules };
  return beginRun(situationFrom({ cells: rows(byBand, more.shape), weather: false, ...more, rules }));
}

/** Plays on, and gives the bands that hold anything, as `board` takes them. */
export function after(run, ticks) {
  advance(run, ticks);
  const trimmed = cellRows(run.world).map((row, band) => [band, row.replace(/\.+$/, '')]);
  return Object.fromEntries(trimmed.filter(([, row]) => row));
}

/** A charge grid from short lists, by band. */
export function charges(byBand, shape = {}) {
  const { bands, columns } = sized(shape);
  return Array.from({ length: bands }, (_, band) =>
    Array.from({ length: columns }, (_, c) => byBand[band]?.[c] ?? 0),
  );
}

export function chargeAt(run, band, column) {
  return run.world.Cell.charge[cellAt(run.world, band, column)];
}

/**
 * Declares the same tests for every edition in which bands are shoved; the rest have their own, in `third.test.ts`.
 * They get a `board` in that edition, its `rules`, and `by`, which picks
 * the edition's value out of one for each. A new edition so fails these tests until its values are written down.
 */
export function inEachEdition(declare) {
  describe.each(EDITION_NUMBERS.filter((edition) => !EDITIONS[edition].rules.turns))(
    'in edition %i',
    (edition) => {
      declare({
        edition,
        rules: EDITIONS[edition].rules,
        board: (byBand, more = {}) => board(byBand, { edition, ...more }),
        by: (...values) => values[edition - 1],
      });
    },
  );
}

/** The same under the third edition, with cloth at the charge that it is dealt at. */
export function thirdBoard(byBand, more = {}) {
  return board(byBand, { edition: 3, charge: 0.45, ...more });
}
