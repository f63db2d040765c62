import { type Recording, recordingOf } from '../../engine/files/recording.ts';
import { transcriptOf } from '../../engine/files/replay.ts';
import { isOver } from '../../engine/run/run.ts';
import { worldOf } from '../link.ts';
import type { Page } from '../page.ts';
import { checkedReplay } from '../replay/check.ts';
import { showReplay } from '../replay/viewer.ts';
import { idOf } from '../saves/entry.ts';
import type { Bar, Saves } from '../saves/saves.ts';

export const NOT_STORED = 'This browser’s storage is full or forbidden, so keep the file.';

const BARS: Record<Exclude<Bar, 'same'>, string> = {
  behind: 'this would undo your run in progress in this world',
  parted: 'this would undo your run in progress in this world',
  ended: 'this run has since ended',
};

/** Plays a run through to check it. One that has ended then goes on the shelf, and any other is ready to play on. */
export async function openRun(page: Page, saves: Saves, recording: Recording): Promise<void> {
  const seekable = await checkedReplay(page, transcriptOf(recording));
  if (!seekable) return;
  const run = seekable.whole;
  if (isOver(run)) {
    const isNew = await shelve(saves, recording);
    showReplay(page, seekable, recording, 'end');
    if (saves.store.failing) return page.say(NOT_STORED);
    return page.say(
      `${recording.name ? `“${recording.name}”` : 'This run'} is ${isNew ? '' : 'already '}on the shelf`,
    );
  }
  const bar =
    recording.scored && !recording.board && (await saves.adopt({ ...recordingOf(run), scored: true }));
  if (bar === null || bar === 'same') return page.go({ to: 'world', setup: run.setup });
  page.session.open(run, { kind: 'practice', clock: 'paused' });
  if (bar) page.say(`Opened as practice: ${BARS[bar]}`);
}

/** False if the shelf has that run already, under whatever date. */
async function shelve({ shelf }: Saves, recording: Recording): Promise<boolean> {
  const kept = { savedAt: Date.now(), ...recording, scored: !!recording.scored && !recording.board };
  const twin = (await shelf.inWorld(worldOf(kept))).find(
    ({ recording: other }) => other.seal === kept.seal && other.hash === kept.hash,
  );
  return (await shelf.add(new Map([[twin?.id ?? idOf(kept), kept]]))) > 0;
}
