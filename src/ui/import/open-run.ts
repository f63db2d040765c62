import { unpack } from '../../engine/files/packed.ts';
import { type Recording, recordingOf } from '../../engine/files/recording.ts';
import { type Transcript, transcriptOf } from '../../engine/files/replay.ts';
import type { SeekableReplay } from '../../engine/files/seekable.ts';
import { isOver } from '../../engine/run/run.ts';
import { setupOf } from '../../engine/setup/setup.ts';
import type { Route } from '../browser/link.ts';
import type { Receipt } from '../saves/intake.ts';
import type { Saves } from '../saves/saves.ts';
import { keptReplayTick } from '../saves/tab.ts';
import { NOT_STORED } from './words.ts';

/** What the page should show next, and what it should say. */
export type Opening = (Route | { readonly to: 'nothing' }) & { readonly message?: string };

/** Plays a run through to check it, which can take a while. Null if the player would not wait. */
export type CheckRun = (transcript: Transcript) => Promise<SeekableReplay | null>;

/** Keeps a run from a file as a guest. It opens as a replay if it has ended, and otherwise as practice. */
export async function openRunFile(saves: Saves, recording: Recording, check: CheckRun): Promise<Opening> {
  const seekable = await check(transcriptOf(recording));
  if (!seekable) return { to: 'nothing' };
  const receipt = await keepAsGuest(saves, recording);
  const message = wordsFor(receipt);
  if (isOver(seekable.whole)) return { to: 'replay', seekable, recording, tick: seekable.lastTick, message };
  if (receipt.inPlay) return { to: 'world', setup: setupOf(recording) };
  return { to: 'practice', run: seekable.whole, message: `Opened as practice. ${message}` };
}

/** Keeps the run in a `#run=` link as a guest, and opens its replay. */
export async function openRunLink(saves: Saves, packed: string, check: CheckRun): Promise<Opening> {
  const seekable = await check(await unpack(packed));
  if (!seekable) return { to: 'nothing' };
  // A link does not say how its run was played, so it counts for a score once the player claims it.
  const recording = { ...recordingOf(seekable.whole), scored: true };
  const tick = keptReplayTick(recording);
  // A reload must not bring back a guest that has been deleted.
  const message = tick === undefined ? wordsFor(await keepAsGuest(saves, recording)) : undefined;
  return { to: 'replay', seekable, recording, tick: tick ?? seekable.lastTick, message };
}

async function keepAsGuest(saves: Saves, recording: Recording): Promise<Receipt> {
  const scored = !!recording.scored && !recording.board;
  const [receipt] = await saves.receive([{ savedAt: Date.now(), ...recording, scored, guest: true }]);
  return receipt;
}

function wordsFor({ recording: { name }, status }: Receipt): string {
  if (status === 'refused') return NOT_STORED;
  const run = name ? `“${name}”` : 'This run';
  return status === 'added' ? `${run} is on the shelf, as a guest` : `${run} is already on the shelf`;
}
