import './notices.css';
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Page } from '../page.ts';
import type { Autosaver } from '../saves/autosaver.ts';
import type { Saves } from '../saves/saves.ts';
import { mountUnsavedBadge } from './unsaved-badge.ts';

/** Saves scored runs as they are played, and says when it cannot. Gives the autosaver of the run on screen. */
export function mountAutosave(page: Page, saves: Saves): ReadonlySignal<Autosaver | undefined> {
  const { session } = page;
  const autosaver = signal<Autosaver>();
  session.on('leave', () => autosaver.peek()?.stop());
  session.on('open', () => {
    autosaver.value = session.kind === 'scored' ? saves.track(session) : undefined;
  });
  mountUnsavedBadge(
    page,
    computed(() => autosaver.value?.trouble.value ?? (saves.store.failing.value ? 'storage' : null)),
  );
  return autosaver;
}
