import './saves.css';
import { unpack } from '../../formats/packed.ts';
import { resume } from '../../formats/recording.ts';
import { beginRun, isOver } from '../../run/run.ts';
import type { Setup } from '../../setup/setup.ts';
import { topDialog } from '../dom.ts';
import { linkFrom } from '../link.ts';
import type { Page } from '../page.ts';
import { mountReplays, watch } from '../replay/viewer.ts';
import { mountImport } from '../share/import.ts';
import { mountShare } from '../share/share.ts';
import { Autosaver } from './autosaver.ts';
import { mountFaults } from './faults.ts';
import { setAside, tellOfRefusal } from './rescue.ts';
import { mountShelf } from './shelf.ts';
import { expendable, type Saved, SLOT, savedAt, savedIn, worldOf } from './slots.ts';
import { Store } from './store.ts';
import { mountUnsavedBadge } from './unsaved-badge.ts';

export interface Saves {
  /** Opens a world as a scored game: its run in progress, paused, or else a new one. */
  enter(setup: Setup): void;
  /** Opens the run in a `#run=` link. */
  openShared(packed: string): Promise<void>;
}

/** Everything that keeps a run, or brings one in or out. */
export function mountSaves(page: Page): Saves {
  const store: Store = new Store((writing) => expendable(store, writing));
  const autosaver = new Autosaver(page.session, store);
  store.on('evicted', (keys) => {
    const lost = keys.filter((key) => key.startsWith(SLOT.ended)).length;
    if (lost > 0)
      page.say(`Storage is full: ${lost} old ${lost > 1 ? 'runs' : 'run'} left the shelf to make room`);
  });
  mountUnsavedBadge(page, autosaver);
  mountContinue(page, store);
  mountReplays(page);
  mountShare(page);
  mountShelf(page, store);
  mountImport(page, store);
  mountFaults(page);

  function enter(setup: Setup): void {
    // First, so that a missing quirk is named before any save is touched.
    const fresh = beginRun(setup);
    autosaver.flush();
    const world = worldOf(setup);
    const saved = savedAt(store, SLOT.playing + world);
    const sound = saved?.fault === undefined ? saved : setAside(store, world, saved);
    if (sound) page.session.open(resume(sound.recording, 'save'), { kind: 'scored', clock: 'paused' });
    else page.session.open(fresh, { kind: 'scored' });
    if (saved?.fault !== undefined) tellOfRefusal(page, saved, sound);
  }

  // With no address to follow, the latest run waits behind the menu.
  const [latest] = location.hash ? [] : savedIn(store, SLOT.playing);
  if (latest) page.attempt(() => enterSaved(latest, enter));

  return { enter, openShared: async (packed) => watch(page, await unpack(packed), 'end') };
}

/** The world comes from the key, which outlasts damage to the save. */
function enterSaved({ key }: Saved, enter: (setup: Setup) => void): void {
  const link = linkFrom(key.slice(SLOT.playing.length));
  if (link.to === 'world') enter(link.setup);
}

function mountContinue(page: Page, store: Store): void {
  const { session } = page;
  const inPlay = (): boolean => session.kind === 'scored' && !isOver(session.run);
  const latest = (): Saved | undefined => savedIn(store, SLOT.playing)[0];
  page.offers.push({
    label: 'Continue',
    places: ['first'],
    note() {
      if (inPlay()) return `${session.world.seed} · tick ${session.world.Tunnel.tick}`;
      const saved = latest();
      if (!saved) return null;
      return saved.recording ? `${saved.recording.seed} · tick ${saved.recording.snapshot.tick}` : '';
    },
    take() {
      if (inPlay()) {
        page.showAddress({ to: 'world', setup: session.run.setup });
        return topDialog()?.close();
      }
      const saved = latest();
      if (saved) enterSaved(saved, (setup) => page.go({ to: 'world', setup }));
    },
  });
}
