import './share.css';
import { pack } from '../../formats/packed.ts';
import { recordingOf } from '../../formats/recording.ts';
import { openDialog } from '../dialog.ts';
import { button, el } from '../dom.ts';
import { addressOf, type Link } from '../link.ts';
import type { Page } from '../page.ts';
import { wholeRun } from '../replay/viewer.ts';
import { download, exportRun, fileName } from './download.ts';

/** Links to the world and to the run, the run as a file, and a picture. */
export function mountShare(page: Page): void {
  page.offers.push({
    label: 'Share',
    places: ['run', 'ending'],
    note: () => (page.session.kind === 'backdrop' ? null : ''),
    take: () => openShare(page),
  });
}

async function openShare(page: Page): Promise<void> {
  const run = wholeRun(page);
  const { setup } = run;
  const packed = await pack(recordingOf(run));
  openDialog(
    page,
    'Share',
    'notice share',
    el(
      'div',
      {},
      !setup.board && linkRow(page, 'world', { to: 'world', setup }),
      packed
        ? linkRow(page, 'run', { to: 'run', packed })
        : el('p', {}, 'This run is too long for a link. Send it as a file.'),
    ),
    el(
      'div',
      { class: 'lesser' },
      button('Export run', () => exportRun(page), { class: !packed && 'first' }),
      button('Save picture', () => savePicture(page)),
    ),
  );
}

/** A link in a box, with a button that copies it. */
export function linkRow(page: Page, what: string, link: Link): HTMLElement {
  const address = addressOf(link);
  const box = el('input', { type: 'text', readonly: true, value: address, onfocus: () => box.select() });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      page.say(`Copied a link to this ${what}`);
    } catch {
      box.focus();
      page.say('The browser would not copy it. The link is selected for you to copy.');
    }
  }
  return el(
    'div',
    { class: 'row' },
    el('label', {}, el('span', {}, `Link to this ${what}`), box),
    button('Copy', copy, { 'aria-label': `Copy a link to this ${what}` }),
  );
}

function savePicture({ stage, canvas, session }: Page): void {
  const name = fileName(session.run, 'png');
  stage.draw();
  canvas.toBlob((picture) => picture && download(name, picture));
}
