import { type Placement, placementOf } from '../../../components/band-quirks.ts';
import { voicesOf } from '../../../components/chain.ts';
import type { Place, Shape } from '../../../components/geometry.ts';
import { changedRules, type Edition } from '../editions/editions.ts';
import type { ModeState } from '../setup/mode.ts';
import { type QuirkFields, quirkFieldsOf } from '../setup/quirk-fields.ts';
import type { SetupOptions } from '../setup/setup.ts';
import { type Timetable, timetableOf } from '../setup/timetable.ts';
import { hashOf, type Snapshot, snapshotOf } from '../snapshot/snapshot.ts';
import { censusOf, meansOf, type Tally } from './census.ts';
import { outcomeOf, type RefusedMove, type Run } from './run.ts';

type Shown = 'tick' | 'outcome' | 'thread' | 'earned' | 'held' | 'lens';
type ShownLists = 'offsets' | 'position' | 'spin' | 'rings' | 'cells' | 'charge';

/** A run as `sim --json` prints it and `window.octave.state()` returns it. */
export interface State extends Pick<Snapshot, Shown | ShownLists>, Timetable, ModeState {
  readonly seed: string;
  readonly edition: Edition;
  readonly shape: Shape;
  /** These three are left out when empty. The rules are those that differ from the edition's. */
  readonly rules?: SetupOptions['rules'];
  readonly homemade?: SetupOptions['homemade'];
  readonly fields?: QuirkFields;
  readonly hash: string;
  /** How many are on the best chain. */
  readonly voices: number;
  readonly quirks: Placement;
  readonly watchers: Place[];
  readonly frozen: number;
  readonly stats: Tally;
  readonly refused?: RefusedMove[];
}

export function stateOf(run: Run): State {
  const { setup, world, tally } = run;
  const now = snapshotOf(world);
  const { bands, columns, torsion } = world.shape;
  const rules = changedRules(world.rules, setup.edition);
  return {
    seed: setup.seed,
    edition: setup.edition,
    shape: { bands, columns, torsion },
    ...(Object.keys(rules).length > 0 && { rules }),
    ...(world.homemade.length > 0 && { homemade: world.homemade }),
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
    ...timetableOf(world),
    ...quirkFieldsOf(world),
    frozen: censusOf(world).frozen,
    stats: meansOf(tally, now.tick),
    ...(run.refused.length > 0 && { refused: [...run.refused] }),
    ...run.mode.state?.(run),
  };
}
