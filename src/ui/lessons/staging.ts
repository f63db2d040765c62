import { cellAt, geometryOf, perBand, wrap } from '../../../components/geometry.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { type Situation, situationFrom } from '../../modes/puzzle/situation.ts';

/** Smaller than the standard, so that its cells are easy to see and to hit. */
const SHAPE = { bands: 5, columns: 32, torsion: 3 };
const TUNNEL = { shape: geometryOf(SHAPE) };
/** A drawn row starts a quarter turn before column 0, so that its first half lies across the top of the screen. */
const LEAD = SHAPE.columns / 4;

/** The cell at `index` of a drawn row. */
export function drawn(band: number, index: number): number {
  return cellAt(TUNNEL, band, index - LEAD);
}

export function drawnRow(band: number, index: number, length: number): number[] {
  return Array.from({ length }, (_, step) => drawn(band, index + step));
}

/** A situation from short rows, by band. Its rain keeps a timetable, and it is never too small to last. */
export function staged(rows: Readonly<Record<number, string>>, more: Partial<Situation>): Setup {
  const rowOf = (band: number): string =>
    Array.from(
      { length: SHAPE.columns },
      (_, column) => rows[band]?.[wrap(column + LEAD, SHAPE.columns)] ?? '.',
    ).join('');
  return situationFrom({
    seed: 'lesson',
    edition: 2,
    shape: SHAPE,
    weather: 'clouds',
    cells: perBand(TUNNEL, rowOf),
    ...more,
    rules: { dissolutionWeave: 0, ...more.rules },
  });
}
