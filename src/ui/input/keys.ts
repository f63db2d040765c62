import { settings } from '../browser/settings.ts';
import { dialogOpen } from '../kit/dialog.tsx';
import { Buttons } from './buttons.ts';
import { CONTROLS, controlAt } from './controls.ts';
import type { Input } from './input.ts';
import { learnKey } from './key-names.ts';

/** The keyboard, by position. It leaves alone the browser's shortcuts, dialogs and whatever has the focus. */
export function listenToKeys(input: Input): () => void {
  const buttons = new Buttons(input, 'keys');
  const listening = new AbortController();
  const { signal } = listening;

  function onKeyDown(event: KeyboardEvent): void {
    learnKey(event);
    // While Cmd is down, macOS sends no keyup for any other key.
    if (event.metaKey) buttons.abandon();
    if (event.altKey || event.defaultPrevented || dialogOpen.value || belongsToFocus(event)) return;
    const shortcut = event.ctrlKey || event.metaKey;
    const control = shortcut ? isUndo(event) && CONTROLS.undo : CONTROLS[controlOf(event) ?? ''];
    if (!control) return;
    event.preventDefault();
    if (!event.repeat || control.repeats) buttons.press(event.code, control);
  }

  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', (event) => buttons.release(event.code), { signal });
  addEventListener('blur', () => buttons.abandon(), { signal });
  return () => listening.abort();
}

/** Help's button shows a question mark, so typing one asks for it, wherever the layout has it. */
export function controlOf({ key, code }: KeyboardEvent): string | undefined {
  return key === '?' ? 'help' : controlAt(settings.value, code);
}

/** Ctrl+Z goes by the printed letter, as it does everywhere, and by position on a layout that has no Z. */
function isUndo({ key, code, shiftKey }: KeyboardEvent): boolean {
  return !shiftKey && (/^[a-z]$/i.test(key) ? key.toLowerCase() === 'z' : code === 'KeyZ');
}

function belongsToFocus({ target, code, isComposing }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (code === 'Escape') return isComposing;
  if (target.matches('[type="range"]')) return /^(Arrow|Home|End|Page)/.test(code);
  if (target.matches('input, select, textarea')) return true;
  return target.matches('button, a, summary') && (code === 'Space' || code === 'Enter');
}
