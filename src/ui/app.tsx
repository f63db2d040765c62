import { signal } from '@preact/signals';
import { type ComponentChildren, options, type VNode } from 'preact';
import { speech } from './browser/messages.ts';
import { focusBoard } from './input/focus.ts';
import { closeDialogs, Dialogs, dialogOpen, Messages } from './kit/dialog.tsx';
import { Guard } from './kit/guard.tsx';
import { SavesContext } from './saves/context.ts';
import type { Saves } from './saves/saves.ts';
import { Backdrop } from './screens/start/start.tsx';

/** The screen that is showing. Its key is new each time, so that none of its state outlives it. */
const shown = signal<{ key: number; screen: VNode | null }>({ key: 0, screen: null });

let waiting: (() => void) | undefined;
options.debounceRendering = (renderAll) => {
  waiting = renderAll;
  queueMicrotask(flush);
};

/** Renders now whatever has changed, for a caller that cannot wait a microtask. */
export function flush(): void {
  const renderAll = waiting;
  waiting = undefined;
  renderAll?.();
}

/** Puts a screen in place of the last one and its dialogs. */
export function show(screen: VNode): void {
  closeDialogs();
  shown.value = { key: shown.value.key + 1, screen };
  flush();
  if (!dialogOpen.value) focusBoard();
}

export function App({ saves, children }: { saves?: Saves; children?: ComponentChildren }): VNode {
  return (
    <SavesContext.Provider value={saves}>
      <Shown menu={saves !== undefined} />
      <Dialogs />
      <Notices />
      {children}
    </SavesContext.Provider>
  );
}

function Shown({ menu }: { menu: boolean }): VNode {
  const { key, screen } = shown.value;
  return (
    <Guard key={key} instead={<Backdrop menu={menu} />}>
      {screen}
    </Guard>
  );
}

function Notices(): VNode {
  return (
    <>
      {!dialogOpen.value && <Messages />}
      <div id="speech" class="unseen" aria-live="polite">
        {speech.value}
      </div>
    </>
  );
}
