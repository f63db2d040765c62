import * as v from 'valibot';
import { cellAt, perCell } from '../../../components/geometry.ts';
import { Phase } from '../../../components/stores.ts';
import { bands, type World } from '../../../components/world.ts';
import type { Frame } from './frame.ts';

// A board as text, a row to a band:  . haze   | rain   ! torrent   0-7 weave   @ vortex   a-Z cloud

function symbolOf(world: World, cell: number): string {
  switch (world.Cell.phase[cell]) {
    case Phase.Haze:
      return '.';
    case Phase.Rain:
      return world.Cell.torrent[cell] ? '!' : '|';
    case Phase.Weave:
      return String(world.Cell.alignment[cell]);
    default:
      return '@';
  }
}

export function cellRows(world: World): string[] {
  return perCell(world, (cell) => symbolOf(world, cell)).map((row) => row.join(''));
}

const PHASES: Record<string, Phase> = {
  '|': Phase.Rain,
  '!': Phase.Rain,
  '@': Phase.Vortex,
};

/** Sets every cell's phase as `rows` has it. No rule runs, and nothing is derived: this is laying a board. */
export function layRows(world: World, rows: readonly string[]): void {
  const { Cell } = world;
  for (const band of bands(world)) {
    [...rows[band]].forEach((symbol, column) => {
      const cell = cellAt(world, band, column);
      const isWeave = symbol >= '0' && symbol <= '7';
      Cell.phase[cell] = isWeave ? Phase.Weave : (PHASES[symbol] ?? Phase.Haze);
      Cell.alignment[cell] = isWeave ? Number(symbol) : 0;
      Cell.torrent[cell] = Number(symbol === '!');
    });
  }
}

type Sized = Pick<Frame, 'shape'>;

export function perBandSchema<T>(
  { shape }: Sized,
  item: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, T[]> {
  return v.pipe(v.array(item), v.length(shape.bands));
}

export function perCellSchema(
  frame: Sized,
  item: v.GenericSchema<number>,
): v.GenericSchema<unknown, number[][]> {
  return perBandSchema(frame, v.pipe(v.array(item), v.length(frame.shape.columns)));
}

export function rowsSchema(frame: Sized, clouds = false): v.GenericSchema<unknown, string[]> {
  const stray = clouds ? /[^.|!0-7@a-zA-Z]/u : /[^.|!0-7@]/u;
  return perBandSchema(
    frame,
    v.pipe(
      v.string(),
      v.trim(),
      v.check(
        (row) => !stray.test(row),
        ({ input }) =>
          `has ${JSON.stringify(stray.exec(input)?.[0])} at column ${input.search(stray)}; cells are . | ! 0-7 @${clouds ? ' a-z A-Z' : ''}`,
      ),
      v.length(frame.shape.columns),
    ),
  );
}
