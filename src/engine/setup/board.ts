import * as v from 'valibot';
import { ALIGNMENTS, cellAt, type Place, perBand, placeOf } from '../../../components/geometry.ts';
import { chiralityIn, lawsAt } from '../../../components/phases.ts';
import type { Laws } from '../../../components/ruleset.ts';
import { Phase } from '../../../components/stores.ts';
import { cells, lens, type World } from '../../../components/world.ts';
import { spawnVortex, spawnWatcher } from '../../../systems/spawn.ts';
import { between, fields, wholeBetween } from '../input/checked.ts';
import { allApart, placeItems, placeSchema, type TimedAction, timedActionsSchema } from './action.ts';
import { layRows, perBandSchema, perCellSchema, rowsSchema } from './cell-text.ts';
import { CLOUDS, cloudCharge, hasCloudWeather } from './clouds.ts';
import type { Frame } from './frame.ts';
import type { ModeBoard } from './mode.ts';
import { layQuirkFields, type QuirkFields, quirkFieldsSchema } from './quirk-fields.ts';
import { layTimetable, type Timetable, timetableEntries } from './timetable.ts';

/** An opening laid out by hand, in place of a seed's. */
export interface Board extends ModeBoard, Timetable {
  readonly cells: readonly string[];
  /** Every cell's, or one number for all weave and vortices. */
  readonly charge: number | readonly (readonly number[])[];
  readonly offsets: readonly number[];
  readonly position: readonly number[];
  readonly spin: readonly number[];
  readonly thread: number;
  readonly watchers: readonly Place[];
  readonly lens: Place | null;
  /** Made by the board itself when their tick comes. One that is refused is skipped, and noted in the run. */
  readonly actions: readonly TimedAction[];
  // These are left out when unused, so that a run saved without them keeps its seal.
  /** Exceptions to `charge`: one cell, or `length` of them clockwise. */
  readonly charges?: readonly (readonly [...Place, charge: number, length?: number])[];
  /** Vortices that turn a given way, and not as their neighbours drag them. */
  readonly vortices?: readonly (readonly [...Place, chirality: number])[];
  readonly fields?: QuirkFields;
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

const ChargeSchema = between(0, 1);

export function boardEntries(frame: Frame) {
  const { bands, columns, torsion } = frame.shape;
  const zeros = perBand(frame, () => 0);
  return {
    cells: rowsSchema(frame, hasCloudWeather(frame.rules)),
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
    charges: v.exactOptional(
      v.array(v.strictTuple([...placeItems(frame), ChargeSchema, v.optional(wholeBetween(1, columns), 1)])),
    ),
    vortices: v.exactOptional(v.array(v.strictTuple([...placeItems(frame), v.picklist([1, -1])]))),
    fields: v.exactOptional(quirkFieldsSchema(frame)),
    ...timetableEntries(frame),
  };
}

export function boardSchema(frame: Frame): v.GenericSchema<unknown, Board> {
  return fields({ ...boardEntries(frame), ...frame.mode.boardFields?.(frame) });
}

export function layBoard(world: World, board: Board): void {
  const { Band, Cell } = world;
  Band.offset.set(board.offsets);
  // Bands that are turned start at rest. One that was part way to a column has that column still to go.
  const behind = (at: number, band: number): number =>
    board.turns?.[0]?.[0] !== band ? Math.round(at) : board.turns[0][1] > 0 ? Math.floor(at) : Math.ceil(at);
  Band.position.set(world.rules.turns ? board.position.map(behind) : board.position);
  if (!world.rules.turns) Band.spin.set(board.spin);
  world.Tunnel.thread = board.thread;
  layRows(world, board.cells);
  for (const cell of cells(world)) {
    const [band, column] = placeOf(world, cell);
    Cell.charge[cell] =
      typeof board.charge === 'number'
        ? usualCharge(lawsAt(world, cell), board.cells[band][column], board.charge)
        : board.charge[band][column];
    if (Cell.phase[cell] !== Phase.Vortex) continue;
    const given = board.vortices?.find((vortex) => vortex[0] === band && vortex[1] === column);
    spawnVortex(world, cell, given?.[2] ?? chiralityIn(world, band));
  }
  for (const [band, column, charge, length = 1] of board.charges ?? []) {
    for (let step = 0; step < length; step++) Cell.charge[cellAt(world, band, column + step)] = charge;
  }
  for (const place of board.watchers) spawnWatcher(world, cellAt(world, ...place));
  layTimetable(world, board);
  layQuirkFields(world, board.fields ?? {});
  if (board.lens) world.Lens.cell[lens(world)] = cellAt(world, ...board.lens);
}

/** The default charge of a cell with this symbol. */
export function usualCharge(laws: Laws, symbol: string, fabricCharge: number): number {
  if (CLOUDS.includes(symbol)) return cloudCharge(laws, symbol);
  return { '.': 0, '|': laws.rainCharge, '!': laws.torrentCharge }[symbol] ?? fabricCharge;
}
