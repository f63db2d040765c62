import { Howl, type HowlOptions } from 'howler';
import { wav } from '../../../assets-gen/tones/wav.ts';

/** Long enough that no change is a click, and short enough to feel at once. */
const GLIDE_SECONDS = 0.07;
/** By now a glide to silence has fallen far below hearing. */
export const FADE_MS = 900;

/** A Howl of generated samples. At the context's own rate nothing is resampled, so a loop stays seamless. */
export function howlOf(samples: Float32Array, context: AudioContext, options?: Partial<HowlOptions>): Howl {
  const src = URL.createObjectURL(new Blob([wav(samples, context.sampleRate)]));
  return new Howl({ ...options, src, format: ['wav'] }).once('load', () => URL.revokeObjectURL(src));
}

/** Sends a sound through our own nodes. howler's `volume()` and `fade()` click, and it has no public way to its gain node. */
export function reroute(howl: Howl, id: number, to: AudioNode): void {
  const { _node: node } = (howl as Howl & { _soundById(id: number): { _node: GainNode } })._soundById(id);
  node.disconnect();
  node.connect(to);
}

export function glide(param: AudioParam, value: number, context: AudioContext): void {
  param.setTargetAtTime(value, context.currentTime, GLIDE_SECONDS);
}
