import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { BadInput } from '../../../components/bad-input.ts';
import { Desync, type Transcript } from '../../engine/files/replay.ts';
import { indexReplay, type SeekableReplay } from '../../engine/files/seekable.ts';
import { Dialog, showDialog } from '../kit/dialog.tsx';

/** The page gets a turn after this much replaying. A short run is done before any dialog shows. */
const SLICE_MS = 40;

/** Plays a run through, a slice at a time. Null if the player would not wait. */
export async function checkedReplay(transcript: Transcript): Promise<SeekableReplay | null> {
  const indexing = indexReplay(transcript);
  const tick = signal(0);
  let close: (() => void) | undefined;
  let waiting = true;
  try {
    while (waiting) {
      const until = performance.now() + SLICE_MS;
      let step = indexing.next();
      while (!step.done && performance.now() < until) step = indexing.next();
      if (step.done) return step.value;
      tick.value = step.value;
      close ??= showDialog(
        <Checking tick={tick} lastTick={transcript.lastTick} onGone={() => (waiting = false)} />,
      );
      await new Promise((resolve) => setTimeout(resolve));
    }
    return null;
  } catch (error) {
    throw error instanceof Desync ? new BadInput(`This run does not replay: ${error.message}`) : error;
  } finally {
    close?.();
  }
}

function Checking({
  tick,
  lastTick,
  onGone,
}: {
  tick: Signal<number>;
  lastTick: number;
  onGone(): void;
}): VNode {
  useLayoutEffect(() => onGone, [onGone]);
  return (
    <Dialog title="Playing the run through" class="notice">
      <progress value={tick.value} max={lastTick} aria-label="Ticks replayed" />
    </Dialog>
  );
}
