import { batch } from '@preact/signals';
import type { Recording } from '../../engine/files/recording.ts';
import { worldOf } from '../browser/link.ts';
import { type Entry, entryOf, idOf } from './entry.ts';
import { type KeptRun, type Placement, placeRun } from './merge.ts';
import { MOST_IN_PLAY } from './parking.ts';
import type { Shelf } from './shelf.ts';
import {
  PARKED,
  parkedId,
  playingIn,
  replacing,
  SLOT,
  saveFrom,
  setAsideIfUnreadable,
  versionOf,
  worldsInPlay,
} from './slots.ts';
import type { Store } from './store.ts';

// Carries out what merge.ts decides about incoming runs. Each is first stored on the shelf, and only then is
// anything replaced, so an interruption can leave a spare copy but cannot lose a run.

const WORLDS_AT_ONCE = 50;

/** What became of an incoming run. */
export interface Receipt {
  readonly recording: Recording;
  /** `known` if a kept run already contains it, and `refused` if storage had no room. */
  status: 'added' | 'known' | 'refused';
  /** It is now its world's run in progress. */
  inPlay: boolean;
  /** It has carried on, or ended, the run that was in progress. */
  tookOver: boolean;
}

/** A kept run has no `entry` if it is in localStorage. */
interface Kept extends KeptRun {
  readonly entry?: Entry;
}

interface Plan extends Placement<Kept> {
  readonly receipt: Receipt;
  readonly entry: Entry;
  /** The world's save as it was when the plan was made. */
  readonly version: string;
}

/** `from` is the shelf's entry for the one run in `runs`, if that is being placed afresh. */
export async function takeIn(
  store: Store,
  shelf: Shelf,
  runs: readonly Recording[],
  from?: Entry,
): Promise<Receipt[]> {
  const receipts = runs.map(
    (recording): Receipt => ({ recording, status: 'known', inPlay: false, tookOver: false }),
  );
  const byWorld = [...grouped(receipts, ({ recording }) => worldOf(recording))];
  for (let first = 0; first < byWorld.length; first += WORLDS_AT_ONCE) {
    const some = byWorld.slice(first, first + WORLDS_AT_ONCE);
    const entries = await shelf.inWorlds(some.map(([world]) => world));
    const others = entries.filter(({ id }) => id !== from?.id);
    const shelved = grouped(others, ({ world }) => world);
    const plans = some.flatMap(([world, incoming]) =>
      plansFor(store, world, shelved.get(world) ?? [], incoming, from),
    );
    await carryOut(store, shelf, plans);
  }
  return receipts;
}

/** Runs that come together are not merged with each other, because they were kept side by side where they came from. */
function plansFor(store: Store, world: string, shelved: Entry[], incoming: Receipt[], from?: Entry): Plan[] {
  setAsideIfUnreadable(store, world);
  const [playing, parked] = [playingIn(store, world)?.recording, parkedId(store, world)];
  let kept = shelved.flatMap((entry): Kept[] => {
    const { recording } = saveFrom(entry.text);
    return recording ? [{ recording, entry, inPlay: entry.id === parked }] : [];
  });
  if (playing) kept.unshift({ recording: playing, inPlay: true });
  const version = versionOf(store, world);
  let vacant = store.get(SLOT.playing + world) === null;

  const plans = new Map<string, Plan>();
  for (const receipt of incoming) {
    const placement = placeRun(receipt.recording, kept, vacant);
    const { recording, holder, replaces, inPlay } = placement;
    const id = holder?.entry?.id ?? from?.id ?? idOf(recording);
    receipt.inPlay = !!holder && inPlay && recording.seal === receipt.recording.seal;
    if ((holder && replaces.length === 0) || plans.has(id)) continue;
    plans.set(id, { ...placement, receipt, entry: entryOf(id, recording), version });
    if (!holder && replaces.length > 0) kept = kept.filter((run) => !replaces.includes(run));
    vacant &&= !inPlay;
  }
  return [...plans.values()];
}

async function carryOut(store: Store, shelf: Shelf, plans: readonly Plan[]): Promise<void> {
  const refused = await shelf.add(plans.map(({ entry }) => entry));
  for (const { receipt, entry, holder } of plans)
    if (!holder) receipt.status = refused.has(entry) ? 'refused' : 'added';
  const stored = plans.filter(({ entry }) => !refused.has(entry));
  await shelf.remove(batch(() => updateWorlds(store, stored))).catch(() => {});
}

/** Changes each world's run in progress as planned, and gives the entries that the shelf no longer needs. */
function updateWorlds(store: Store, plans: readonly Plan[]): Entry[] {
  const redundant: Entry[] = [];
  let room = MOST_IN_PLAY - worldsInPlay(store).length;
  for (const { receipt, entry, holder, replaces, inPlay, version } of plans) {
    const { world } = entry;
    if (inPlay || replaces.some((run) => run.inPlay)) {
      // If another tab has saved meanwhile, both runs stay.
      if (versionOf(store, world) !== version) continue;
      const parks = inPlay && room-- <= 0;
      store.put(replacing(world, inPlay ? (parks ? PARKED + entry.id : entry.text) : null));
      if (!holder) Object.assign(receipt, { inPlay, tookOver: true });
      if (store.failing.peek()) continue;
      if (inPlay && !parks) redundant.push(entry);
    }
    redundant.push(...replaces.flatMap((run) => (run.entry && run.entry.id !== entry.id ? run.entry : [])));
  }
  return redundant;
}

function grouped<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
