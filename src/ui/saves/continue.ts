import { beginRun, isOver, type Run } from '../../engine/run/run.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { pushAddress } from '../address.ts';
import { topDialog } from '../dom.ts';
import { hashOfLink, worldNamed, worldOf } from '../link.ts';
import type { Page } from '../page.ts';
import { BACKDROP } from '../screens/backdrop.ts';
import { tellOfRefusal } from './rescue.ts';
import type { Saves } from './saves.ts';
import { parkedId, playingIn, SLOT, worldsInPlay } from './slots.ts';
import { read, write } from './storage.ts';

const LATEST_KEY = 'octave.latest';

/** The ways into scored play. */
export interface Worlds {
  /** Opens a world's run in progress, paused, or else a new one. One who is `returning` finds an ending as it was left. */
  enter(setup: Setup, returning?: boolean): Promise<void>;
  /** Opens the menu, with the latest run waiting behind it. */
  showStart(): Promise<void>;
}

export function showBackdrop({ session }: Page): void {
  session.open(beginRun(BACKDROP), { kind: 'backdrop', clock: 'paused' });
}

export function mountContinue(page: Page, saves: Saves): Worlds {
  const { session } = page;
  const { store, autosaver } = saves;
  const endings = new Map<string, Run>();
  /** The world that this tab last had on screen. */
  let lastHere: string | undefined;

  const inPlay = (): boolean => session.kind === 'scored' && !isOver(session.run);
  const hasRun = (world?: string | null): world is string =>
    !!world && store.get(SLOT.playing + world) !== null && parkedId(store, world) === undefined;
  const latest = (): string | undefined =>
    [lastHere, read(LATEST_KEY)].find(hasRun) ?? worldsInPlay(store)[0];

  async function enter(setup: Setup, returning = false): Promise<void> {
    const world = worldOf(setup);
    const ended = returning && store.get(SLOT.playing + world) === null && endings.get(world);
    if (ended) return session.open(ended, { kind: 'scored', clock: 'paused' });
    const rescue = await saves.enter(setup);
    if (rescue) tellOfRefusal(page, rescue);
  }

  async function showStart(): Promise<void> {
    const world = inPlay() ? undefined : latest();
    if (world) await page.attempt(() => enter(worldNamed(world)));
    if (!inPlay() && session.kind !== 'backdrop') showBackdrop(page);
    page.ask('menu');
  }

  function noteLatest(): void {
    if (!hasRun(autosaver.world)) return;
    lastHere = autosaver.world;
    write(LATEST_KEY, lastHere);
  }
  session.on('leave', noteLatest);
  addEventListener('pagehide', noteLatest);
  session.on('end', () => session.kind === 'scored' && endings.set(worldOf(session.run.setup), session.run));

  // Back from the tab in which the run went on, the player finds it as it was left there.
  function catchUp(): void {
    if (document.hidden || topDialog() || !autosaver.behind || !hasRun(autosaver.world)) return;
    page.attempt(() => enter(session.run.setup));
  }
  addEventListener('focus', catchUp);
  document.addEventListener('visibilitychange', catchUp);

  const onScreen = (): boolean => inPlay() && autosaver.trouble !== 'overtaken';
  page.offers.push({
    label: 'Continue',
    places: ['first'],
    icon: 'play',
    step: 0,
    note() {
      if (onScreen()) return `${session.run.setup.seed} · tick ${session.world.Tunnel.tick}`;
      const world = [autosaver.world].find(hasRun) ?? latest();
      if (!world) return null;
      const recording = playingIn(store, world)?.recording;
      return recording ? `${recording.seed} · tick ${recording.snapshot.tick}` : '';
    },
    take() {
      if (onScreen()) {
        pushAddress(hashOfLink({ to: 'world', setup: session.run.setup }));
        return topDialog()?.close();
      }
      const world = [autosaver.world].find(hasRun) ?? latest();
      if (world) page.go({ to: 'world', setup: worldNamed(world) });
      else page.say('That run has ended or been deleted in another tab');
    },
  });

  return { enter, showStart };
}
