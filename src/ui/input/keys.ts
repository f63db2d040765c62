import { topDialog } from '../dom.ts';
import type { Page } from '../page.ts';
import { CONTROLS, keyOf } from './controls.ts';

/** The keyboard, by position. It leaves alone the browser's shortcuts, dialogs and whatever has the focus. */
export function mountKeys(page: Page): void {
  page.board.tabIndex = 0;
  page.board.focus();
  // A button pressed with the mouse would keep the focus, and take the next Space for itself.
  page.game.addEventListener('mousedown', (event) => {
    if (!(event.target as Element).closest('button')) return;
    event.preventDefault();
    page.board.focus();
  });

  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (topDialog() || belongsToFocus(event)) return;
    const name = Object.keys(CONTROLS).find((each) => keyOf(page.settings.values, each) === event.code);
    if (!name) return;
    event.preventDefault();
    if (!event.repeat || CONTROLS[name].repeats) CONTROLS[name].use(page);
  });
}

function belongsToFocus({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || code === 'Escape') return false;
  if (target.matches('input, select, textarea')) return true;
  return target.matches('button, a, summary') && (code === 'Space' || code === 'Enter');
}
