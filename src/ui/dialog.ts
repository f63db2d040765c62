import { button, el } from './dom.ts';
import type { Page } from './page.ts';

/** Opens a modal dialog. The clock stops while it is open, and it is removed when it closes. */
export function openDialog(
  page: Page,
  title: string,
  className: string,
  ...content: Node[]
): HTMLDialogElement {
  const { session } = page;
  const { run, clock } = session;
  const dialog = el(
    'dialog',
    { class: `panel ${className}`, 'aria-label': title },
    el(
      'header',
      {},
      el('h2', {}, title),
      button('✕', () => dialog.close(), { class: 'close', 'aria-label': 'Close' }),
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
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')),
  );
}
