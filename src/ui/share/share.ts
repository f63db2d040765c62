import './share.css';
import { pack } from '../../engine/files/packed.ts';
import { setupOf } from '../../engine/setup/setup.ts';
import { openDialog } from '../dialog.ts';
import { button, el } from '../dom.ts';
import { addressOf, type Link } from '../link.ts';
import type { Page } from '../page.ts';
import { recordingOnScreen } from '../replay/viewer.ts';
import { download, exportRecording, fileName } from './download.ts';

/** Links to the world and to the run, the run as a file, and a picture. */
export function mountShare(page: Page): void {
  page.offers.push({
    label: 'Share',
    places: ['run', 'ending'],
    icon: 'share',
    note: () => (page.session.kind === 'backdrop' ? null : ''),
    take: () => openShare(page),
  });
}

/** Whether the game is at an address that only this computer, or its own network, can reach. */
export function isLocal({ protocol, hostname }: URL | Location = location): boolean {
  const home =
    /^(localhost|.*\.(localhost|local)|\[::1\]|(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;
  return protocol === 'file:' || home.test(hostname);
}

async function openShare(page: Page): Promise<void> {
  const recording = recordingOnScreen(page);
  const packed = await pack(recording).catch(() => undefined);
  const noLink =
    packed === null ? 'This run is too long for a link.' : 'This browser cannot put a run in a link.';
  openDialog(
    page,
    'Share',
    'notice share',
    el(
      'div',
      {},
      !recording.board && linkRow(page, 'world', { to: 'world', setup: setupOf(recording) }),
      packed ? linkRow(page, 'run', { to: 'run', packed }) : el('p', {}, `${noLink} Send it as a file.`),
      isLocal() &&
        el(
          'p',
          { class: 'hint' },
          'These links work only here, because this copy of the game is not on the web. ',
          'To send the run to someone else, export it as a file.',
        ),
    ),
    el(
      'div',
      { class: 'lesser' },
      button('Export run', () => exportRecording(recording), { class: (!packed || isLocal()) && 'first' }),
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
