import { BadInput } from '../../../components/bad-input.ts';
import { DIALS } from '../../../components/ruleset.ts';
import { looksLikeRun } from '../../formats/format.ts';
import { follows, type Recording, recordingFrom, recordingOf } from '../../formats/recording.ts';
import { assertFileSize, hasField, parseJson } from '../../input/json.ts';
import { transcriptOf } from '../../replay/replay.ts';
import { beginRun, isOver } from '../../run/run.ts';
import { rulesetFrom } from '../../setup/rules.ts';
import type { Setup } from '../../setup/setup.ts';
import { situationFrom } from '../../setup/situation.ts';
import { el } from '../dom.ts';
import type { Page } from '../page.ts';
import { checkedReplay } from '../replay/check.ts';
import { view } from '../replay/viewer.ts';
import { SLOT, savedAt, savedIn, worldOf } from '../saves/slots.ts';
import type { Store } from '../saves/store.ts';

/** Takes a run, a situation or a rules file, picked from the menu or dropped anywhere on the page. */
export function mountImport(page: Page, store: Store): void {
  const take = (files: FileList | null | undefined): Promise<void> =>
    page.attempt(() => files?.[0] && importFile(page, store, files[0]));
  const picker = el('input', {
    type: 'file',
    accept: '.json,application/json',
    hidden: true,
    onchange() {
      take(picker.files);
      // Or picking the same file again would be no change.
      picker.value = '';
    },
  });
  document.body.append(picker);
  page.offers.push({ label: 'Import', places: ['more'], note: () => '', take: () => picker.click() });

  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files);
  });
}

async function importFile(page: Page, store: Store, file: File): Promise<void> {
  const { name } = file;
  assertFileSize(file.size, name);
  const text = await file.text().catch(() => {
    throw new BadInput(`${name}: cannot be read`);
  });
  const input = parseJson(text, name);
  if (hasField(input, 'fault')) throw new BadInput(`${name}: is a fault report, for octave-game replay`);
  if (looksLikeRun(input)) return importRun(page, store, recordingFrom(input, name));
  page.session.open(beginRun(setupIn(input, name, page.session.run.setup)), { kind: 'practice' });
}

/** A rules file changes the world on screen. Anything else has to be a situation. */
function setupIn(input: unknown, name: string, onScreen: Setup): Setup {
  const isRules = !hasField(input, 'cells') && Object.keys(DIALS).some((dial) => hasField(input, dial));
  return isRules ? { ...onScreen, rules: rulesetFrom(input, name) } : situationFrom(input, name);
}

async function importRun(page: Page, store: Store, recording: Recording): Promise<void> {
  const seekable = await checkedReplay(page, transcriptOf(recording));
  if (!seekable) return;
  const run = seekable.whole;
  if (isOver(run)) return view(page, seekable, 'end');

  // Opening it puts away the run on screen, so the saves below are up to date.
  page.session.open(run, { kind: 'practice', clock: 'paused' });
  if (!recording.scored || recording.board) return;
  const bar = barToScoring(store, recording);
  if (bar) return page.say(`Opened as practice: ${bar}`);
  const saved = { ...recordingOf(run), scored: true, savedAt: Date.now() };
  store.put({ [SLOT.playing + worldOf(run.setup)]: JSON.stringify(saved) });
  page.go({ to: 'world', setup: run.setup });
}

/** A file may carry a scored run on, but never take one back. */
function barToScoring(store: Store, recording: Recording): string | false {
  const world = worldOf(recording);
  const playing = savedAt(store, SLOT.playing + world);
  if (playing && !(playing.recording && follows(recording, playing.recording))) {
    return 'this file would undo your run in progress in this world';
  }
  const hasEnded = savedIn(store, SLOT.ended).some(
    ({ recording: ended }) => ended && worldOf(ended) === world && follows(ended, recording),
  );
  return hasEnded && 'this run has since ended';
}
