import { removeEntity } from 'bitecs';
import * as v from 'valibot';
import { placementOf } from '../../components/band-quirks.ts';
import {
  cellAt,
  FIRST_CELL,
  NOWHERE,
  type Place,
  perCell,
  placeOf,
} from '../../components/fixed-geometry.ts';
import { digest } from '../../components/random.ts';
import { changedRules } from '../../components/ruleset.ts';
import type { Outcome } from '../../components/stores.ts';
import { lens, vortices, type World, watchers } from '../../components/world.ts';
import { castGazes, spawnWatcher } from '../../systems/gazes.ts';
import { spawnVortex } from '../../systems/phase-changes.ts';
import { meshBands } from '../../systems/spin.ts';
import { between, fields, wholeBetween } from '../input/checked.ts';
import { BandSchema, ColumnSchema, TickSchema } from '../run/action.ts';
import { allApart, OffsetsSchema, PlaceSchema } from '../setup/board.ts';
import { cellRows, layRows, perBandSchema, perCellSchema, RowsSchema } from '../setup/cell-text.ts';

/** All that changes as a world plays, as plain JSON. It names cells by place, never by entity. */
export interface Snapshot {
  readonly tick: number;
  readonly outcome: Outcome;
  readonly random: number;
  readonly thread: number;
  readonly earned: number;
  readonly held: number;
  readonly dissolving: number;
  readonly eyeWait: number;
  readonly omen: Place | null;
  readonly lens: Place | null;
  readonly watchers: [...Place, still: number][];
  readonly vortices: [...Place, chirality: number][];
  readonly offsets: number[];
  readonly position: number[];
  readonly spin: number[];
  readonly rings: number[];
  readonly cells: string[];
  readonly charge: number[][];
  readonly brimming: number[][];
  readonly still: number[][];
  readonly sideGlitch: number[][];
  readonly inwardGlitch: number[][];
}

const GRIDS = ['charge', 'brimming', 'still', 'sideGlitch', 'inwardGlitch'] as const;

export function snapshotOf(world: World): Snapshot {
  const { Band, Cell, Tunnel, Vortex, Watcher } = world;
  return {
    tick: Tunnel.tick,
    outcome: Tunnel.outcome,
    random: Tunnel.random,
    thread: Tunnel.thread,
    earned: Tunnel.earned,
    held: Tunnel.held,
    dissolving: Tunnel.dissolving,
    eyeWait: Tunnel.eyeWait,
    omen: placeOrNull(Tunnel.omen),
    lens: placeOrNull(world.Lens.cell[lens(world)]),
    watchers: watchers(world).map((watcher) => [...placeOf(Watcher.cell[watcher]), Watcher.still[watcher]]),
    vortices: vortices(world).map((vortex) => [...placeOf(Vortex.cell[vortex]), Vortex.chirality[vortex]]),
    offsets: [...Band.offset],
    position: [...Band.position],
    spin: [...Band.spin],
    rings: [...Band.rings],
    cells: cellRows(world),
    charge: perCell((cell) => Cell.charge[cell]),
    brimming: perCell((cell) => Cell.brimming[cell]),
    still: perCell((cell) => Cell.still[cell]),
    sideGlitch: perCell((cell) => Cell.sideGlitch[cell]),
    inwardGlitch: perCell((cell) => Cell.inwardGlitch[cell]),
  };
}

/** Puts a world, fresh or used, into the state of a snapshot taken from the same setup. */
export function restore(world: World, snapshot: Snapshot): void {
  const { Band, Cell, Tunnel } = world;
  const { tick, outcome, random, thread, earned, held, dissolving, eyeWait } = snapshot;
  Object.assign(Tunnel, { tick, outcome, random, thread, earned, held, dissolving, eyeWait });
  Tunnel.omen = cellOrNowhere(snapshot.omen);
  world.Lens.cell[lens(world)] = cellOrNowhere(snapshot.lens);
  Band.offset.set(snapshot.offsets);
  Band.position.set(snapshot.position);
  Band.spin.set(snapshot.spin);
  Band.rings.set(snapshot.rings);
  layRows(world, snapshot.cells);
  for (const grid of GRIDS) Cell[grid].set(snapshot[grid].flat(), FIRST_CELL);
  for (const rider of [...watchers(world), ...vortices(world)]) removeEntity(world, rider);
  for (const [band, column, still] of snapshot.watchers) spawnWatcher(world, cellAt(band, column), still);
  for (const [band, column, chirality] of snapshot.vortices)
    spawnVortex(world, cellAt(band, column), chirality);
  meshBands(world);
  castGazes(world);
  world.news.length = 0;
}

/** 64 bits of all that decides the future. Only changed rules count, so a later dial leaves old hashes alone. */
export function hashOf(world: World, now: Snapshot = snapshotOf(world)): string {
  const text = JSON.stringify([world.seed, changedRules(world.rules), placementOf(world), now]);
  return [1, 2].map((salt) => digest(text, salt).toString(16).padStart(8, '0')).join('');
}

function placeOrNull(cell: number): Place | null {
  return cell === NOWHERE ? null : placeOf(cell);
}

function cellOrNowhere(place: Place | null): number {
  return place ? cellAt(...place) : NOWHERE;
}

const Count = wholeBetween(0, Number.MAX_SAFE_INTEGER);
const ShortCount = wholeBetween(0, 0xffff);

function ridersSchema(last: v.GenericSchema<number>): v.GenericSchema<unknown, [...Place, number][]> {
  return v.pipe(
    v.array(v.strictTuple([BandSchema, ColumnSchema, last])),
    v.check((riders) => allApart(riders), 'has two on one cell'),
  );
}

function stormsMatchCells({ cells, vortices }: Snapshot): boolean {
  const storms = cells.join('').split('@').length - 1;
  return storms === vortices.length && vortices.every(([band, column]) => cells[band][column] === '@');
}

export const SnapshotSchema: v.GenericSchema<unknown, Snapshot> = v.pipe(
  fields({
    tick: TickSchema,
    outcome: v.picklist(['playing', 'octave', 'dissolved']),
    random: wholeBetween(-0x8000_0000, 0x7fff_ffff),
    thread: Count,
    earned: Count,
    held: Count,
    dissolving: Count,
    eyeWait: Count,
    omen: v.nullable(PlaceSchema),
    lens: v.nullable(PlaceSchema),
    watchers: ridersSchema(ShortCount),
    vortices: ridersSchema(v.picklist([1, -1])),
    offsets: OffsetsSchema,
    position: perBandSchema(between(-1e15, 1e15)),
    spin: perBandSchema(between(-1e9, 1e9)),
    rings: perBandSchema(TickSchema),
    cells: RowsSchema,
    charge: perCellSchema(between(0, 1)),
    brimming: perCellSchema(ShortCount),
    still: perCellSchema(ShortCount),
    sideGlitch: perCellSchema(ShortCount),
    inwardGlitch: perCellSchema(ShortCount),
  }),
  v.check((snapshot) => stormsMatchCells(snapshot), 'lists vortices that its cells do not show'),
);
