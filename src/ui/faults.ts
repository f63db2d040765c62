import { BadInput } from '../../components/bad-input.ts';
import { reportOf } from '../engine/files/report.ts';
import { openDialog } from './dialog.ts';
import { button, el } from './dom.ts';
import type { Page } from './page.ts';
import { download, fileName } from './share/download.ts';

/** When the game throws, it stops, and offers a report that `octave-game replay` plays up to the fault. */
export function mountFaults(page: Page): void {
  const { session } = page;
  // A fault in drawing comes again every frame, and must not shut the player out of the menu.
  const told = new Set<string>();
  session.on('open', () => told.clear());

  function onFault(error: unknown): void {
    // A script's own mistake has changed nothing, and a browser's notices carry no error.
    if (error instanceof BadInput || !error) return;
    session.setClock('paused');
    const fault = String(error);
    if (told.has(fault)) return;
    told.add(fault);

    const { run, kind } = session;
    const report = JSON.stringify(reportOf(run, fault));
    const reopens = run.unfinished > 0 && kind === 'scored';
    const dialog = openDialog(
      page,
      'Something went wrong',
      'notice',
      el('p', { class: 'fault' }, fault),
      kind === 'scored' ? el('p', {}, 'Your last save is untouched.') : el('p'),
      el(
        'div',
        { class: 'lesser' },
        button('Export a report', () => download(fileName(run, 'report.json'), report), {
          class: 'first',
          autofocus: true,
        }),
        button(reopens ? 'Back to the last save' : 'Go on', () => dialog.close()),
      ),
    );
    dialog.addEventListener('close', () => {
      if (reopens && session.run === run) page.go({ to: 'world', setup: run.setup });
    });
  }

  addEventListener('error', ({ error }) => onFault(error));
  addEventListener('unhandledrejection', ({ reason }) => onFault(reason));
}
