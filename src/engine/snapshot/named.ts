import { cellAt, NOWHERE, type Place, perCell, placeOf } from '../../../components/geometry.ts';
import type { Field, Outcome } from '../../../components/stores.ts';
import { lens, vortices, type World, watchers } from '../../../components/world.ts';
import { removeTransients, spawnVortex, spawnWatcher } from '../../../systems/spawn.ts';
import { cellRows, layRows } from '../setup/cell-text.ts';

// The fields of format 1 have their own names and positions in a snapshot. Every released hash covers this exact
// layout, so never change it or add to it. snapshot.ts handles all later fields automatically.

export interface NamedFields {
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

const SCALARS = ['tick', 'outcome', 'random', 'thread', 'earned', 'held', 'dissolving', 'eyeWait'] as const;
const GRIDS = ['charge', 'brimming', 'still', 'sideGlitch', 'inwardGlitch'] as const;

export const NAMED: ReadonlySet<string> = new Set<Field>([
  ...SCALARS.map((key) => `Tunnel.${key}` as const),
  ...GRIDS.map((key) => `Cell.${key}` as const),
  ...(['phase', 'alignment', 'torrent'] as const).map((key) => `Cell.${key}` as const),
  ...(['offset', 'position', 'spin', 'rings'] as const).map((key) => `Band.${key}` as const),
  'Tunnel.omen',
  'Lens.cell',
  'Watcher.cell',
  'Watcher.still',
  'Vortex.cell',
  'Vortex.chirality',
]);

export function namedFieldsOf(world: World): NamedFields {
  const { Band, Cell, Tunnel, Vortex, Watcher } = world;
  const place = (cell: number): Place | null => (cell === NOWHERE ? null : placeOf(world, cell));
  return {
    ...Object.fromEntries(SCALARS.map((key) => [key, Tunnel[key]])),
    omen: place(Tunnel.omen),
    lens: place(world.Lens.cell[lens(world)]),
    watchers: watchers(world).map((watcher) => [
      ...placeOf(world, Watcher.cell[watcher]),
      Watcher.still[watcher],
    ]),
    vortices: vortices(world).map((vortex) => [
      ...placeOf(world, Vortex.cell[vortex]),
      Vortex.chirality[vortex],
    ]),
    offsets: [...Band.offset],
    position: [...Band.position],
    spin: [...Band.spin],
    rings: [...Band.rings],
    cells: cellRows(world),
    ...Object.fromEntries(GRIDS.map((key) => [key, perCell(world, (cell) => Cell[key][cell])])),
  } as NamedFields;
}

export function restoreNamedFields(world: World, saved: NamedFields): void {
  const { Band, Cell, Tunnel } = world;
  const cell = (place: Place | null): number => (place ? cellAt(world, ...place) : NOWHERE);
  for (const key of SCALARS) Object.assign(Tunnel, { [key]: saved[key] });
  Tunnel.omen = cell(saved.omen);
  world.Lens.cell[lens(world)] = cell(saved.lens);
  Band.offset.set(saved.offsets);
  Band.position.set(saved.position);
  Band.spin.set(saved.spin);
  Band.rings.set(saved.rings);
  layRows(world, saved.cells);
  for (const key of GRIDS) Cell[key].set(saved[key].flat(), world.shape.firstCell);
  removeTransients(world);
  for (const [band, column, still] of saved.watchers) spawnWatcher(world, cell([band, column]), still);
  for (const [band, column, chirality] of saved.vortices) spawnVortex(world, cell([band, column]), chirality);
}
