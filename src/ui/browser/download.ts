import type { Recording } from '../../engine/files/recording.ts';
import { fingerprint } from '../../engine/run/run.ts';

/** Long enough for any browser to have started on the file. */
const DOWNLOAD_MS = 60_000;
const SEED_IN_NAME = 40;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function fileName(seed: string, tick: number, ending: string): string {
  return `octave-${seed.slice(0, SEED_IN_NAME).replace(/[^\p{L}\p{N}]+/gu, '-')}-${tick}.${ending}`;
}

/** Whether a run is a guest is this browser's own business, so the file leaves that out. */
export function exportRecording({ guest: _, ...recording }: Recording): void {
  download(fileName(recording.seed, recording.snapshot.tick, 'json'), `${JSON.stringify(recording)}\n`);
}

/** A save that could not be read, word for word. */
export function exportRefused(text: string): void {
  download(`octave-refused-${fingerprint(text)}.json`, text);
}
