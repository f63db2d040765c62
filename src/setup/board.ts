import * as v from 'valibot';
import { ALIGNMENTS, bandOf, cellAt, columnOf, type Place, perBand } from '../../components/geometry.ts';
import { chiralityIn, lawsAt } from '../../components/phases.ts';
import { Phase } from '../../components/stores.ts';
import { cells, lens, type World } from '../../components/world.ts';
import { spawnVortex, spawnWatcher } from '../../systems/spawn.ts';
import { between, fields, wholeBetween } from '../input/checked.ts';
import { placeSchema, type TimedAction, timedActionsSchema } from '../run/action.ts';
import { layRows, perBandSchema, perCellSchema, rowsSchema } from './cell-text.ts';
import type { Frame } from './frame.ts';

/** An opening laid out by hand, in place of a seed's. */
export interface Board {
  readonly cells: readonly string[];
  /** Every cell's, or one number for all weave and vortices. */
  readonly charge: number | readonly (readonly number[])[];
  readonly offsets: readonly number[];
  readonly position: readonly number[];
  readonly spin: readonly number[];
  readonly thread: number;
  readonly watchers: readonly Place[];
  readonly lens: Place | null;
  /** Made by the board itself when their tick comes. One that is refused is skipped. */
  readonly actions: readonly TimedAction[];
}

export function offsetsSchema(frame: Frame): v.GenericSchema<unknown, number[]> {
  const { torsion } = frame.shape;
  return v.pipe(
    perBandSchema(frame, wholeBetween(0, ALIGNMENTS - 1)),
    v.check(
      (offsets) => offsets.reduce((sum, offset) => sum + offset) % ALIGNMENTS === torsion,
      `must sum to ${torsion}, mod ${ALIGNMENTS}`,
    ),
  );
}

/** Whether no two of these, which each start with a band and a column, are on one cell. */
export function allApart(riders: readonly (readonly number[])[]): boolean {
  return new Set(riders.map(([band, column]) => `${band},${column}`)).size === riders.length;
}

const ChargeSchema = between(0, 1);

export function boardEntries(frame: Frame) {
  const { bands, torsion } = frame.shape;
  const zeros = perBand(frame, () => 0);
  return {
    cells: rowsSchema(frame),
    charge: v.optional(
      v.lazy(
        (input): v.GenericSchema<unknown, Board['charge']> =>
          Array.isArray(input) ? perCellSchema(frame, ChargeSchema) : ChargeSchema,
      ),
      0.4,
    ),
    offsets: v.optional(offsetsSchema(frame), zeros.with(bands - 1, torsion)),
    position: v.optional(perBandSchema(frame, between(-1e9, 1e9)), zeros),
    spin: v.optional(perBandSchema(frame, between(-1000, 1000)), zeros),
    thread: v.optional(wholeBetween(0, 1e9), 0),
    watchers: v.optional(
      v.pipe(v.array(placeSchema(frame)), v.check<Place[], string>(allApart, 'has two on one cell')),
      [],
    ),
    lens: v.optional(v.nullable(placeSchema(frame)), null),
    actions: v.optional(timedActionsSchema(frame), []),
  };
}

export function boardSchema(frame: Frame): v.GenericSchema<unknown, Board> {
  return fields(boardEntries(frame));
}

export function layBoard(world: World, board: Board): void {
  const { Band, Cell } = world;
  Band.offset.set(board.offsets);
  Band.position.set(board.position);
  Band.spin.set(board.spin);
  world.Tunnel.thread = board.thread;
  layRows(world, board.cells);
  for (const cell of cells(world)) {
    Cell.charge[cell] =
      typeof board.charge === 'number'
        ? usualCharge(world, cell, board.charge)
        : board.charge[bandOf(world, cell)][columnOf(world, cell)];
    if (Cell.phase[cell] === Phase.Vortex) spawnVortex(world, cell, chiralityIn(world, bandOf(world, cell)));
  }
  for (const place of board.watchers) spawnWatcher(world, cellAt(world, ...place));
  if (board.lens) world.Lens.cell[lens(world)] = cellAt(world, ...board.lens);
}

function usualCharge(world: World, cell: number, fabricCharge: number): number {
  const { phase, torrent } = world.Cell;
  if (phase[cell] === Phase.Haze) return 0;
  if (phase[cell] !== Phase.Rain) return fabricCharge;
  return torrent[cell] ? lawsAt(world, cell).torrentCharge : lawsAt(world, cell).rainCharge;
}
