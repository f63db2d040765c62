const SECONDS = 2.8;
/** The tail falls by 60 dB over its length. */
const DECAY = Math.log(1000);
const ONSET_SECONDS = 0.04;

/** The tunnel's answer to one pulse, for one ear: noise that dies away and darkens as it goes. */
export function echo(ear: number, sampleRate: number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.round(SECONDS * sampleRate));
  let noise = ear + 1;
  let muffled = 0;
  for (let at = 0; at < samples.length; at++) {
    const share = at / samples.length;
    noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
    muffled += (noise / 2 ** 31 - muffled) * (0.3 - 0.25 * share);
    samples[at] = muffled * Math.exp(-DECAY * share) * Math.min(1, (share * SECONDS) / ONSET_SECONDS);
  }
  return samples;
}
