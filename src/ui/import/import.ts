import { dealWorld } from '../deal.ts';
import { el } from '../dom.ts';
import type { Page } from '../page.ts';
import { checkedReplay } from '../replay/check.ts';
import { showReplay } from '../replay/viewer.ts';
import type { Saves } from '../saves/saves.ts';
import { type ImportContext, openFile } from './open-file.ts';
import type { Opening } from './open-run.ts';

export function show(page: Page, opening: Opening): void {
  if (opening.to === 'world') page.go(opening);
  if (opening.to === 'practice') page.session.open(opening.run, { kind: 'practice', clock: opening.clock });
  if (opening.to === 'replay') showReplay(page, opening.seekable, opening.recording, opening.tick);
  if (opening.message) page.say(opening.message);
}

/** Files are picked from the menu, or dropped anywhere on the page. Gives the function that opens the picker. */
export function mountImport(page: Page, saves: Saves): () => void {
  const { session, settings } = page;
  const context: ImportContext = {
    saves,
    settings,
    check: (transcript) => checkedReplay(page, transcript),
    world: () => (session.kind === 'backdrop' ? dealWorld(session.run.setup) : session.run.setup),
    say: (text) => page.say(text),
  };
  async function take(files: readonly File[]): Promise<void> {
    for (const file of files) await page.attempt(async () => show(page, await openFile(file, context)));
  }

  const picker = el('input', {
    type: 'file',
    accept: '.json,application/json',
    multiple: true,
    hidden: true,
  });
  picker.addEventListener('change', () => {
    take([...(picker.files ?? [])]);
    // Otherwise picking the same file again would not count as a change.
    picker.value = '';
  });
  document.body.append(picker);
  const pick = (): void => picker.click();
  page.offers.push({ label: 'Import', places: ['more'], icon: 'upload', note: () => '', take: pick });
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files]);
  });
  return pick;
}
