import { button, el } from './dom.ts';
import { iconButton } from './icons.ts';
import type { Page } from './page.ts';

/** The second half of a double click comes this soon after the first, and this near. */
const DOUBLE_CLICK = { ms: 500, pixels: 12 };

/** Opens a modal dialog, unless it is open already. The clock stops while it is open, and it is removed when it closes. */
export function openDialog(
  page: Page,
  title: string,
  className: string,
  ...content: Node[]
): HTMLDialogElement {
  const twin = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].find(
    (open) => open.getAttribute('aria-label') === title,
  );
  if (twin) return twin;
  const { session } = page;
  const { run, clock } = session;
  const dialog = el(
    'dialog',
    { class: `panel ${className}`, 'aria-label': title },
    el(
      'header',
      {},
      el('h2', {}, title),
      iconButton('close', 'Close', () => dialog.close(), { class: 'close quiet' }),
    ),
    ...content,
  );
  // Whatever a dialog opens takes its place.
  const stopListening = session.on('open', () => dialog.close());
  dialog.addEventListener('close', () => {
    stopListening();
    const messages = dialog.querySelector('#messages');
    if (messages) page.game.append(messages);
    dialog.remove();
    if (clock === 'running' && session.run === run && !document.hidden) session.setClock('running');
    if (document.activeElement === document.body) page.board.focus();
  });
  if (clock === 'running') session.setClock('paused');
  page.input.cancel();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Asks before something that cannot be undone. True only for `yes`. */
export function confirmed(page: Page, question: string, yes: string, no: string): Promise<boolean> {
  const choices = el(
    'div',
    { class: 'row' },
    button(no, () => dialog.close(), { autofocus: true }),
    button(yes, () => dialog.close('yes'), { class: 'danger' }),
  );
  const dialog = openDialog(page, question, 'question', choices);
  // Asked twice, it is answered once.
  if (!dialog.contains(choices)) return Promise.resolve(false);
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')),
  );
}

/** A button may make way for the board as it is clicked. The rest of a double click on it then goes nowhere. */
export function guardDoubleClicks({ board }: Page): void {
  let last: MouseEvent | undefined;
  addEventListener(
    'click',
    (event) => (last = (event.target as Element).closest('button') ? event : last),
    true,
  );
  addEventListener(
    'pointerdown',
    (event) => {
      if (!last || !board.contains(event.target as Node)) return;
      const apart = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY);
      if (event.timeStamp - last.timeStamp < DOUBLE_CLICK.ms && apart < DOUBLE_CLICK.pixels)
        event.stopPropagation();
    },
    true,
  );
}
