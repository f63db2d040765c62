import '../../src/modes/modes.ts';
import { cellAt, STANDARD_SHAPE } from '../../components/geometry.ts';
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
