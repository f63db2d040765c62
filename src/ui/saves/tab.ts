import { BadInput } from '../../../components/bad-input.ts';
import { type Recording, recordingOf, resume } from '../../engine/files/recording.ts';
import type { Run } from '../../engine/run/run.ts';
import { read, write } from '../browser/storage.ts';
import { saveFrom } from './slots.ts';

// What one tab keeps for itself, so that it outlasts a reload.

const PRACTICE_KEY = 'octave.practice';
const REPLAY_PREFIX = 'octave.replay.';

export function keepPractice(run: Run): void {
  if (run.unfinished) return;
  // If this one does not fit, an older practice must not come back in its place.
  if (!write(PRACTICE_KEY, JSON.stringify(recordingOf(run)), 'sessionStorage'))
    write(PRACTICE_KEY, null, 'sessionStorage');
}

export function keptPractice(): Run {
  const { recording } = saveFrom(read(PRACTICE_KEY, 'sessionStorage') ?? '');
  if (recording) return resume(recording, 'practice');
  throw new BadInput(
    'Practice is kept only in the tab that it was played in. Share gives a link that travels.',
  );
}

export function keepReplayTick({ seal }: Recording, tick: number): void {
  write(REPLAY_PREFIX + seal, String(tick), 'sessionStorage');
}

/** The tick at which this tab left a run's replay, if it has shown it. */
export function keptReplayTick({ seal, snapshot }: Recording): number | undefined {
  const tick = Number.parseInt(read(REPLAY_PREFIX + seal, 'sessionStorage') ?? '', 10);
  return tick >= 0 && tick <= snapshot.tick ? tick : undefined;
}
