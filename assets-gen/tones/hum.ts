import { TAU } from '../curves.ts';

/** A soft reed: the strength of each harmonic, from the fundamental up. */
const HARMONICS = [1, 0.42, 0.24, 0.1, 0.05, 0.025];
/** Harmonics fade away toward this pitch, so low voices have body and high ones never glare. */
const BRIGHTEST_HERTZ = 2600;

/** One second of a voice. A whole number of hertz makes whole cycles, so it loops without a seam. */
export function hum(hertz: number, sampleRate: number): Float32Array {
  const strengths = HARMONICS.map((strength, index) =>
    index === 0 ? strength : strength * Math.max(0, 1 - ((index + 1) * hertz) / BRIGHTEST_HERTZ),
  );
  const total = strengths.reduce((sum, strength) => sum + strength);
  const samples = new Float32Array(sampleRate);
  strengths.forEach((strength, index) => {
    const step = (TAU * (index + 1) * hertz) / sampleRate;
    for (let at = 0; at < sampleRate; at++) samples[at] += (strength / total) * Math.sin(step * at);
  });
  return samples;
}
