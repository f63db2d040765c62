import { type Placement, placementOf } from '../../components/band-quirks.ts';
import { voicesOf } from '../../components/chain.ts';
import type { Edition } from '../../components/editions.ts';
import type { Place, Shape } from '../../components/geometry.ts';
import { hashOf, type Snapshot, snapshotOf } from '../snapshot/snapshot.ts';
import { censusOf, meansOf, type Tally } from './census.ts';
import type { Run } from './run.ts';

type Shown = 'tick' | 'outcome' | 'thread' | 'earned' | 'held' | 'lens';
type ShownLists = 'offsets' | 'position' | 'spin' | 'rings' | 'cells' | 'charge';

/** A run as `sim --json` prints it and `window.octave.state()` returns it. */
export interface State extends Pick<Snapshot, Shown | ShownLists> {
  readonly seed: string;
  readonly edition: Edition;
  readonly shape: Shape;
  readonly hash: string;
  /** How many are on the best chain. */
  readonly voices: number;
  readonly quirks: Placement;
  readonly watchers: Place[];
  readonly frozen: number;
  readonly stats: Tally;
}

export function stateOf({ world, tally }: Run): State {
  const now = snapshotOf(world);
  const { bands, columns, torsion } = world.shape;
  return {
    seed: world.seed,
    edition: world.edition,
    shape: { bands, columns, torsion },
    tick: now.tick,
    outcome: now.outcome,
    hash: hashOf(world, now),
    thread: now.thread,
    earned: now.earned,
    held: now.held,
    voices: voicesOf(world),
    quirks: placementOf(world),
    offsets: now.offsets,
    position: now.position,
    spin: now.spin,
    rings: now.rings,
    cells: now.cells,
    charge: now.charge,
    watchers: now.watchers.map(([band, column]) => [band, column]),
    lens: now.lens,
    frozen: censusOf(world).frozen,
    stats: meansOf(tally, now.tick),
  };
}
