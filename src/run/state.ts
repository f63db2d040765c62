import { type Placement, placementOf } from '../../components/band-quirks.ts';
import { voicesOf } from '../../components/chain.ts';
import type { Edition } from '../../components/editions.ts';
import type { Place, Shape } from '../../components/geometry.ts';
import { fallsOf, offersAfter, progressOf } from '../descent/progress.ts';
import { type GoalState, goalStateOf } from '../goals/judge.ts';
import { hashOf, type Snapshot, snapshotOf } from '../snapshot/snapshot.ts';
import { censusOf, meansOf, type Tally } from './census.ts';
import { awaitsPick, outcomeOf, type RefusedMove, type Run } from './run.ts';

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
  readonly standing?: GoalState;
  readonly refused?: RefusedMove[];
  readonly descent?: DescentState;
}

export interface DescentState {
  /** From 1. */
  readonly tunnel: number;
  readonly of: number;
  readonly ticks: number;
  readonly cleared: number;
  /** The tick at which this tunnel's light fails. */
  readonly nightfall: number;
  readonly picks: string[];
  /** What a pick may now take. It is empty except between two tunnels. */
  readonly offers: string[];
}

function descentStateOf(run: Run): DescentState {
  const { setup, log, world } = run;
  const { tunnel, of, cleared } = progressOf(setup, log, world.Tunnel.outcome);
  const falls = fallsOf(setup, log);
  return {
    tunnel,
    of,
    ticks: world.Tunnel.tick,
    cleared,
    nightfall: world.rules.nightfall,
    picks: falls.map(({ quirk }) => quirk),
    offers: awaitsPick(run) ? offersAfter(setup, falls) : [],
  };
}

export function stateOf(run: Run): State {
  const { setup, world, tally } = run;
  const now = snapshotOf(world);
  const { bands, columns, torsion } = world.shape;
  return {
    seed: setup.seed,
    edition: world.edition,
    shape: { bands, columns, torsion },
    tick: now.tick,
    outcome: outcomeOf(run),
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
    ...(run.standing && { standing: goalStateOf(run.standing) }),
    ...(run.refused.length > 0 && { refused: [...run.refused] }),
    ...(setup.descent && { descent: descentStateOf(run) }),
  };
}
