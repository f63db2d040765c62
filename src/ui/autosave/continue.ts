import { effect, type ReadonlySignal } from '@preact/signals';
import { beginRun, isOver } from '../../engine/run/run.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { pushAddress } from '../address.ts';
import { topDialog } from '../dom.ts';
import { hashOfLink, worldNamed } from '../link.ts';
import type { Page } from '../page.ts';
import type { Autosaver } from '../saves/autosaver.ts';
import type { Saves } from '../saves/saves.ts';
import { BACKDROP } from '../screens/backdrop.ts';
import { tellOfRefusal } from './rescue.ts';

/** The ways into scored play. */
export interface Worlds {
  /** Opens a world's run in progress, paused, or else a new one. With `returning`, it reopens a finished run instead. */
  enter(setup: Setup, returning?: boolean): Promise<void>;
  /** Opens the menu, with the latest run waiting behind it. */
  showStart(): Promise<void>;
}

function showBackdrop({ session }: Page): void {
  session.open(beginRun(BACKDROP), { kind: 'backdrop', clock: 'paused' });
}

export function mountContinue(
  page: Page,
  saves: Saves,
  autosaver: ReadonlySignal<Autosaver | undefined>,
): Worlds {
  const { session } = page;
  const inPlay = (): boolean => session.kind === 'scored' && !isOver(session.run);
  const isStale = (): boolean => ['overtaken', 'deleted'].includes(autosaver.value?.trouble.value ?? '');
  const onScreen = (): boolean => !isStale() && inPlay();

  async function enter(setup: Setup, returning = false): Promise<void> {
    const { run, resumed, rescue } = await saves.enter(setup, returning);
    session.open(run, { kind: 'scored', clock: resumed ? 'paused' : 'waiting' });
    if (rescue) tellOfRefusal(page, rescue);
  }

  async function showStart(): Promise<void> {
    const latest = onScreen() ? undefined : saves.latest.value;
    if (latest) await page.attempt(() => enter(worldNamed(latest.world)));
    if (!onScreen() && session.kind !== 'backdrop') showBackdrop(page);
    page.ask('menu');
  }

  /** Shows the run as another tab or a restore has left it. Opening a run closes dialogs, so this waits for them. */
  function catchUp(): void {
    if (document.hidden || topDialog() || !autosaver.peek()?.shouldReopen) return;
    page.attempt(() => enter(session.run.setup, true));
  }
  const catchUpIfReplaced = (): unknown => autosaver.value?.replaced.value && queueMicrotask(catchUp);
  addEventListener('focus', catchUp);
  document.addEventListener('visibilitychange', catchUp);
  addEventListener('close', catchUpIfReplaced, true);
  effect(() => void catchUpIfReplaced());

  page.offers.push({
    label: 'Continue',
    places: ['first'],
    icon: 'play',
    step: 0,
    note() {
      if (onScreen()) return `${session.run.setup.seed} · tick ${session.world.Tunnel.tick}`;
      const latest = saves.latest.value;
      if (!latest) return null;
      return latest.recording ? `${latest.recording.seed} · tick ${latest.recording.snapshot.tick}` : '';
    },
    take() {
      if (onScreen()) {
        pushAddress(hashOfLink({ to: 'world', setup: session.run.setup }));
        return topDialog()?.close();
      }
      const latest = saves.latest.value;
      if (latest) page.go({ to: 'world', setup: worldNamed(latest.world) });
    },
  });

  return { enter, showStart };
}
