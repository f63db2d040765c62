import { topDialog } from '../dom.ts';
import type { Page } from '../page.ts';
import { Buttons } from './buttons.ts';
import { CONTROLS, controlAt } from './controls.ts';
import { learnKey, learnLayout } from './key-names.ts';

/** The keyboard, by position. It leaves alone the browser's shortcuts, dialogs and whatever has the focus. */
export function mountKeys(page: Page): void {
  const buttons = new Buttons(page, 'keys');
  page.board.tabIndex = 0;
  page.board.focus();
  learnLayout();
  // A button pressed with the mouse would keep the focus, and take the next Space for itself.
  page.game.addEventListener('mousedown', (event) => {
    if (!(event.target as Element).closest('button')) return;
    event.preventDefault();
    page.board.focus();
  });

  addEventListener('keydown', (event) => {
    learnKey(event);
    if (event.altKey || event.defaultPrevented || topDialog() || belongsToFocus(event)) return;
    const shortcut = event.ctrlKey || event.metaKey;
    const control = shortcut
      ? isUndo(event) && CONTROLS.undo
      : CONTROLS[controlAt(page.settings.values, event.code) ?? ''];
    if (!control) return;
    event.preventDefault();
    if (!event.repeat || control.repeats) buttons.press(event.code, control);
  });
  addEventListener('keyup', (event) => buttons.release(event.code));
  addEventListener('blur', () => buttons.abandon());
}

/** Ctrl+Z goes by the printed letter, as it does everywhere, and by position on a layout that has no Z. */
function isUndo({ key, code, shiftKey }: KeyboardEvent): boolean {
  return !shiftKey && (/^[a-z]$/i.test(key) ? key.toLowerCase() === 'z' : code === 'KeyZ');
}

function belongsToFocus({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || code === 'Escape') return false;
  if (target.matches('[type="range"]')) return /^(Arrow|Home|End|Page)/.test(code);
  if (target.matches('input, select, textarea')) return true;
  return target.matches('button, a, summary') && (code === 'Space' || code === 'Enter');
}
