// Measures of a signal, for the clips and for the mix that the browser makes of them.

export function peakOf(samples) {
  return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
}

/** The amplitude of one pitch, through a Hann window. */
export function strengthAt(samples, rate, hertz) {
  let [real, imaginary] = [0, 0];
  for (let at = 0; at < samples.length; at++) {
    const windowed = samples[at] * (1 - Math.cos((2 * Math.PI * at) / samples.length));
    real += windowed * Math.cos((2 * Math.PI * hertz * at) / rate);
    imaginary += windowed * Math.sin((2 * Math.PI * hertz * at) / rate);
  }
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

/** How far from `hertz` the strongest pitch within 50 cents of it lies. */
export function centsOff(samples, rate, hertz) {
  const strongest = (choices) =>
    choices
      .map((cents) => [cents, strengthAt(samples, rate, hertz * 2 ** (cents / 1200))])
      .reduce((best, each) => (each[1] > best[1] ? each : best))[0];
  const rough = strongest(Array.from({ length: 51 }, (_, step) => 2 * step - 50));
  return strongest(Array.from({ length: 17 }, (_, step) => rough - 2 + step / 4));
}

/** How deeply the level of one pitch wavers: 0 for a steady tone. */
export function roughnessAt(samples, rate, hertz) {
  const window = Math.round(rate * 0.08);
  const levels = [];
  for (let at = 0; at + window <= samples.length; at += window >> 2) {
    levels.push(strengthAt(samples.subarray(at, at + window), rate, hertz));
  }
  return (Math.max(...levels) - Math.min(...levels)) / (Math.max(...levels) + Math.min(...levels));
}

/** A step of this size, 66 dB under full scale, counts as a click. */
export const CLICK = 0.0005;

const SIXTH_DIFFERENCE = [1, -6, 15, -20, 15, -6, 1];

/** The size of the sharpest step. The sixth difference is all but zero for our tones, and ten times a step. */
export function sharpestStep(samples) {
  let sharpest = 0;
  for (let at = 0; at + SIXTH_DIFFERENCE.length <= samples.length; at++) {
    const difference = SIXTH_DIFFERENCE.reduce((sum, weight, tap) => sum + weight * samples[at + tap], 0);
    sharpest = Math.max(sharpest, Math.abs(difference) / 10);
  }
  return sharpest;
}
