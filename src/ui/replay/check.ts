import { BadInput } from '../../../components/bad-input.ts';
import { Desync, type Transcript } from '../../engine/files/replay.ts';
import { indexReplay, type SeekableReplay } from '../../engine/files/seekable.ts';
import { openDialog } from '../dialog.ts';
import { el } from '../dom.ts';
import type { Page } from '../page.ts';

/** The page gets a turn after this much replaying. A short run is done before any dialog shows. */
const SLICE_MS = 40;

/** Plays a run through, a slice at a time. Null if the player would not wait. */
export async function checkedReplay(page: Page, transcript: Transcript): Promise<SeekableReplay | null> {
  const indexing = indexReplay(transcript);
  const bar = el('progress', { max: transcript.lastTick, 'aria-label': 'Ticks replayed' });
  let dialog: HTMLDialogElement | undefined;
  try {
    for (;;) {
      const until = performance.now() + SLICE_MS;
      let step = indexing.next();
      while (!step.done && performance.now() < until) step = indexing.next();
      if (step.done) return step.value;
      bar.value = step.value;
      dialog ??= openDialog(page, 'Playing the run through', 'notice', bar);
      await new Promise((resolve) => setTimeout(resolve));
      if (!dialog.open) break;
    }
  } catch (error) {
    throw error instanceof Desync ? new BadInput(`This run does not replay: ${error.message}`) : error;
  } finally {
    dialog?.close();
  }
  if (page.session.kind === 'backdrop') page.ask('menu');
  return null;
}
