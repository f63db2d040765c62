import * as v from 'valibot';
import {
  ALIGNMENTS,
  bandOf,
  cellAt,
  columnOf,
  type Place,
  perBand,
  TORSION,
} from '../../components/fixed-geometry.ts';
import { chiralityIn, lawsAt } from '../../components/phases.ts';
import { Phase } from '../../components/stores.ts';
import { cells, lens, type World } from '../../components/world.ts';
import { spawnWatcher } from '../../systems/gazes.ts';
import { spawnVortex } from '../../systems/phase-changes.ts';
import { between, fields, wholeBetween } from '../input/checked.ts';
import { BandSchema, ColumnSchema, type TimedAction, TimedActionsSchema } from '../run/action.ts';
import { layRows, perBandSchema, perCellSchema, RowsSchema } from './cell-text.ts';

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

export const PlaceSchema = v.strictTuple([BandSchema, ColumnSchema]);

export const OffsetsSchema = v.pipe(
  perBandSchema(wholeBetween(0, ALIGNMENTS - 1)),
  v.check(
    (offsets) => offsets.reduce((sum, offset) => sum + offset) % ALIGNMENTS === TORSION,
    `must sum to ${TORSION}, mod ${ALIGNMENTS}`,
  ),
);

/** Whether no two of these, which each start with a band and a column, are on one cell. */
export function allApart(riders: readonly (readonly number[])[]): boolean {
  return new Set(riders.map(([band, column]) => cellAt(band, column))).size === riders.length;
}

const ZEROS = perBand(() => 0);
const ChargeSchema = between(0, 1);
const ChargeGridSchema = perCellSchema(ChargeSchema);

export const BOARD_ENTRIES = {
  cells: RowsSchema,
  charge: v.optional(
    v.lazy(
      (input): v.GenericSchema<unknown, Board['charge']> =>
        Array.isArray(input) ? ChargeGridSchema : ChargeSchema,
    ),
    0.4,
  ),
  offsets: v.optional(OffsetsSchema, [0, 0, 0, 0, 0, 0, TORSION]),
  position: v.optional(perBandSchema(between(-1e9, 1e9)), ZEROS),
  spin: v.optional(perBandSchema(between(-1000, 1000)), ZEROS),
  thread: v.optional(wholeBetween(0, 1e9), 0),
  watchers: v.optional(
    v.pipe(v.array(PlaceSchema), v.check<Place[], string>(allApart, 'has two on one cell')),
    [],
  ),
  lens: v.optional(v.nullable(PlaceSchema), null),
  actions: v.optional(TimedActionsSchema, []),
};

export const BoardSchema: v.GenericSchema<unknown, Board> = fields(BOARD_ENTRIES);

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
        : board.charge[bandOf(cell)][columnOf(cell)];
    if (Cell.phase[cell] === Phase.Vortex) spawnVortex(world, cell, chiralityIn(world, bandOf(cell)));
  }
  for (const place of board.watchers) spawnWatcher(world, cellAt(...place));
  if (board.lens) world.Lens.cell[lens(world)] = cellAt(...board.lens);
}

function usualCharge(world: World, cell: number, fabricCharge: number): number {
  const { phase, torrent } = world.Cell;
  if (phase[cell] === Phase.Haze) return 0;
  if (phase[cell] !== Phase.Rain) return fabricCharge;
  return torrent[cell] ? lawsAt(world, cell).torrentCharge : lawsAt(world, cell).rainCharge;
}
