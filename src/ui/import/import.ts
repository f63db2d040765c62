import { BadInput } from '../../../components/bad-input.ts';
import { looksLikeRun } from '../../engine/files/format.ts';
import { recordingFrom } from '../../engine/files/recording.ts';
import { hasField } from '../../engine/input/json.ts';
import { beginRun } from '../../engine/run/run.ts';
import { isRulesFile, setupWithRules } from '../../engine/setup/rules-file.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { situationFrom } from '../../modes/puzzle/situation.ts';
import { dealWorld } from '../deal.ts';
import { el } from '../dom.ts';
import { Events } from '../events.ts';
import type { Page } from '../page.ts';
import { counted } from '../replay/verdict.ts';
import { isBackup, type Restored, restore } from '../saves/backup.ts';
import type { Saves } from '../saves/saves.ts';
import { NOT_STORED, openRun } from './open-run.ts';
import { readFile } from './read-file.ts';

/** Takes runs, backups, situations and rules files. */
export class Importer extends Events<{ restored: [] }> {
  readonly #page: Page;
  readonly #saves: Saves;
  readonly #picker = el('input', {
    type: 'file',
    accept: '.json,application/json',
    multiple: true,
    hidden: true,
  });

  constructor(page: Page, saves: Saves) {
    super();
    this.#page = page;
    this.#saves = saves;
    this.#picker.addEventListener('change', () => {
      this.take([...(this.#picker.files ?? [])]);
      // Or picking the same file again would be no change.
      this.#picker.value = '';
    });
    document.body.append(this.#picker);
  }

  pick(): void {
    this.#picker.click();
  }

  async take(files: readonly File[]): Promise<void> {
    for (const file of files) await this.#page.attempt(() => this.#open(file));
  }

  async #open(file: File): Promise<void> {
    const [page, saves, { name }] = [this.#page, this.#saves, file];
    const input = await readFile(file);
    if (isBackup(input)) {
      page.say('Restoring…');
      const restored = wordsFor(await restore(saves, page.settings, input, name));
      page.say(saves.store.failing ? `${restored}. ${NOT_STORED}` : restored);
      return this.emit('restored');
    }
    if (hasField(input, 'fault')) throw new BadInput(`${name}: is a fault report, for octave-game replay`);
    if (looksLikeRun(input)) return openRun(page, saves, recordingFrom(input, name));
    page.session.open(beginRun(setupIn(page, input, name)), { kind: 'practice' });
  }
}

/** Files are picked from the menu, or dropped anywhere on the page. */
export function mountImport(page: Page, saves: Saves): Importer {
  const importer = new Importer(page, saves);
  page.offers.push({
    label: 'Import',
    places: ['more'],
    icon: 'upload',
    note: () => '',
    take: () => importer.pick(),
  });
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    importer.take([...event.dataTransfer.files]);
  });
  return importer;
}

/** A rules file changes the world on screen, or a new one if there is none. Anything else has to be a situation. */
function setupIn({ session }: Page, input: unknown, name: string): Setup {
  if (!isRulesFile(input)) return situationFrom(input, name);
  const { setup } = session.run;
  return setupWithRules(session.kind === 'backdrop' ? dealWorld(setup) : setup, input, name);
}

function wordsFor({ added, known, damaged }: Restored): string {
  return [
    `Restored your progress and settings, and added ${counted(added, 'run')}`,
    known > 0 && `${known} ${known === 1 ? 'was' : 'were'} already here`,
    damaged > 0 && `${damaged} could not be read, and ${damaged === 1 ? 'is' : 'are'} set aside on the shelf`,
  ]
    .filter(Boolean)
    .join('. ');
}
