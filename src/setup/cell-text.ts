import * as v from 'valibot';
import { cellAt, perCell } from '../../components/geometry.ts';
import { Phase } from '../../components/stores.ts';
import { bands, type World } from '../../components/world.ts';
import type { Frame } from './frame.ts';

// A board as text, a row to a band:  . haze   | rain   ! torrent   0-7 weave   @ vortex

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
  '.': Phase.Haze,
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
      Cell.phase[cell] = PHASES[symbol] ?? Phase.Weave;
      Cell.alignment[cell] = symbol in PHASES ? 0 : Number(symbol);
      Cell.torrent[cell] = Number(symbol === '!');
    });
  }
}

const STRAY = /[^.|!0-7@]/u;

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

export function rowsSchema(frame: Sized): v.GenericSchema<unknown, string[]> {
  return perBandSchema(
    frame,
    v.pipe(
      v.string(),
      v.trim(),
      v.check(
        (row) => !STRAY.test(row),
        ({ input }) =>
          `has ${JSON.stringify(STRAY.exec(input)?.[0])} at column ${input.search(STRAY)}; cells are . | ! 0-7 @`,
      ),
      v.length(frame.shape.columns),
    ),
  );
}
