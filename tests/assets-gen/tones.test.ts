import { expect, test } from 'vitest';
import { echo } from '../../assets-gen/tones/echo.ts';
import { hum } from '../../assets-gen/tones/hum.ts';
import { STRIKES, strike } from '../../assets-gen/tones/strike.ts';
import { wav } from '../../assets-gen/tones/wav.ts';
import { scaleOf } from '../../systems/chord/scale.ts';
import { CLICK, centsOff, peakOf, sharpestStep } from './tones-listen.ts';

const RATE = 48_000;
const twice = (clip) => Float32Array.from([...clip, ...clip]);

function pitchesOf(bands) {
  const { rootHertz, ratios, octave } = scaleOf({ bands });
  return [...ratios, octave].map((ratio) => rootHertz * ratio);
}

test.each([44_100, 48_000])('every voice is on its pitch and loops without a seam at %d Hz', (rate) => {
  // The ends of the range, and the standard tunnel. Every other voice is a whole number of hertz too.
  expect([4, 5, 6, 7, 8, 9, 10, 11].flatMap(pitchesOf).every(Number.isInteger)).toBe(true);
  for (const hertz of [...pitchesOf(7), pitchesOf(11)[0], pitchesOf(11)[10]]) {
    const looped = twice(hum(hertz, rate));
    expect(Math.abs(centsOff(looped, rate, hertz))).toBeLessThan(1);
    expect(sharpestStep(looped)).toBeLessThan(CLICK);
    expect(peakOf(looped)).toBeLessThanOrEqual(1);
  }
});

test('the listeners catch a broken cycle, a small step in level, and a sour note', () => {
  expect(sharpestStep(twice(hum(112.25, RATE)))).toBeGreaterThan(CLICK);
  const stepped = hum(112, RATE).map((sample, at) => sample * (at < 24_100 ? 0.1 : 0.11));
  expect(sharpestStep(stepped)).toBeGreaterThan(CLICK);
  expect(centsOff(hum(422, RATE), RATE, 420)).toBeCloseTo(8.2, 0);
});

test.each(Object.entries(STRIKES))('the %s cue comes out of silence and goes back into it', (_, recipe) => {
  const silence = Array(20).fill(0);
  const clip = Float32Array.from([...silence, ...strike(recipe, RATE), ...silence]);
  expect(sharpestStep(clip)).toBeLessThan(CLICK);
  expect(peakOf(clip)).toBeGreaterThan(0.3);
  expect(peakOf(clip)).toBeLessThanOrEqual(1);
});

test('the echo dies away, and differs between the ears', () => {
  const [left, right] = [echo(0, RATE), echo(1, RATE)];
  expect(peakOf(left.slice(-RATE / 10))).toBeLessThan(peakOf(left) / 500);
  expect(left[RATE / 10]).not.toBe(right[RATE / 10]);
});

test('a WAV file is its header and its samples', () => {
  expect(Buffer.from(wav(Float32Array.of(0, 1, -1), RATE)).toString('hex')).toBe(
    '524946462a00000057415645' +
      '666d7420100000000100010080bb00000077010002001000' +
      '64617461060000000000ff7f0180',
  );
});
