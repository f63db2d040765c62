import { Howl, type HowlOptions } from 'howler';
import { fromUint8Array } from 'js-base64';
import { wav } from '../../../assets-gen/tones/wav.ts';

/** Long enough that no change is a click, and short enough to feel at once. */
const GLIDE_SECONDS = 0.07;
/** By now a glide to silence has fallen far below hearing. */
export const FADE_MS = 900;

interface Playing {
  readonly sprite?: string;
  readonly rate?: number;
  readonly level?: number;
}

/** A Howl of generated samples. At the context's own rate nothing is resampled, so a loop stays seamless. */
export function howlOf(samples: Float32Array, context: AudioContext, options?: Partial<HowlOptions>): Howl {
  // Not a blob: address, which a host's policy may forbid. howler decodes a data: address without fetching it.
  return new Howl({
    ...options,
    src: `data:audio/wav;base64,${fromUint8Array(wav(samples, context.sampleRate))}`,
  });
}

/**
 * Plays a sound through our own nodes. All is set before it starts, since a change a moment later would click
 * whenever the page was busy. howler has no public way to do that, or to reach its gain node.
 */
export function playInto(howl: Howl, to: AudioNode, { sprite, rate = 1, level = 1 }: Playing = {}): void {
  const inside = howl as Howl & { _inactiveSound(): { _node: GainNode } };
  Object.assign(inside, { _rate: rate, _volume: level });
  const { _node: node } = inside._inactiveSound();
  node.disconnect();
  node.connect(to);
  howl.play(sprite);
}

export function glide(param: AudioParam, value: number, context: AudioContext): void {
  param.setTargetAtTime(value, context.currentTime, GLIDE_SECONDS);
}
