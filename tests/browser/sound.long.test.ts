import { expect, test } from 'vitest';
import { ROOT_HERTZ } from '../../systems/chord/scale.ts';
import {
  CLICK,
  centsOff,
  peakOf,
  roughnessAt,
  sharpestStep,
  strengthAt,
} from '../assets-gen/tones-listen.ts';
import helix from '../situations/helix.json';
import { rows } from '../support/board.ts';
import { frames, useChromium } from '../support/page.ts';
import { installTap, listen, recorded } from './sound-tap.ts';

const open = useChromium();
const RATE = 48_000;
const JUST = [1, 3 / 2, 5 / 2, 15 / 4, 9 / 2, 45 / 8, 27 / 4];
const AUDIBLE = 0.01;
const viewport = { width: 480, height: 320 };

const toggle = (page) => page.getByRole('button', { name: 'Sound' });
const loops = (page) => page.evaluate(() => window.tap.loops);
const audioState = (page) => page.evaluate(() => window.tap.contexts.map(({ state }) => state).join());
const load = (page, situation) => page.evaluate((json) => window.octave.load(json), situation);
const still = (byBand, more) => ({
  cells: rows(byBand),
  weather: false,
  rules: { dissolutionWeave: 0 },
  ...more,
});
const loudness = async (page) => peakOf(await listen(page, 0.2, RATE));

async function sounding(situation, rate = RATE) {
  const page = await open('#seed=sound', {
    viewport,
    before: (each) => each.addInitScript(installTap, rate),
  });
  await load(page, situation);
  await toggle(page).click();
  await expect.poll(() => loudness(page)).toBeGreaterThan(AUDIBLE);
  return page;
}

test.each([44_100, 48_000])(
  'an ordered board sounds within 5 cents of the just ratios, at %d Hz',
  async (rate) => {
    const page = await sounding(still(Array(7).fill('00000000')), rate);
    await expect
      .poll(async () => {
        const sound = await listen(page, 1, rate);
        const errors = JUST.map((ratio) => Math.abs(centsOff(sound, rate, ROOT_HERTZ * ratio)));
        const weakest = Math.min(...JUST.map((ratio) => strengthAt(sound, rate, ROOT_HERTZ * ratio)));
        return { inTune: Math.max(...errors) < 5, allSing: weakest > AUDIBLE / 2 };
      })
      .toEqual({ inTune: true, allSing: true });
  },
);

test('a voice starts sour and rough, and both fall as its arc grows', async () => {
  const hertz = ROOT_HERTZ * JUST[2];
  const page = await sounding(still({}));
  const heard = [];
  for (const length of [0, 4, 8]) {
    await load(page, still({ 2: '0'.repeat(length) }));
    // The page eases by display frames, and the echo by the audio's clock.
    await frames(page, 60);
    await listen(page, 1, RATE);
    const sound = await listen(page, 1, RATE);
    heard.push({ rough: roughnessAt(sound, RATE, hertz), sour: Math.abs(centsOff(sound, RATE, hertz)) });
  }
  const [bare, half, whole] = heard;
  expect(bare.sour).toBeGreaterThan(20);
  expect(half.sour).toBeLessThan(bare.sour - 5);
  expect(whole.sour).toBeLessThan(5);
  expect(half.rough).toBeLessThan(0.8 * bare.rough);
  expect(whole.rough).toBeLessThan(0.5 * half.rough);
});

test('the octave is heard while the helix is still being held', async () => {
  const page = await sounding(helix);
  const octave = async () => strengthAt(await listen(page, 0.5, RATE), RATE, 8 * ROOT_HERTZ);
  expect(await octave()).toBeLessThan(0.001);
  await page.evaluate(() => window.octave.step(1));
  await expect.poll(octave).toBeGreaterThan(0.004);
  expect(await page.evaluate(() => window.octave.state().outcome)).toBe('playing');
});

test('nothing clicks or clips: starting, every cue, new boards, the toggle, a win', async () => {
  const page = await sounding(still({}));
  const eventful = still(
    { 0: '|', 1: '0..00000000', 3: '04', 4: '|' },
    {
      charge: 1,
      thread: 3,
      weather: true,
      rules: { overchargeTicks: 2, snapGlitch: 1, stillTicks: 1, omenTicks: 0 },
    },
  );
  const deeds = [
    () => load(page, eventful),
    () => page.evaluate(() => window.octave.act(['weave', 4, 0, 0])),
    () => page.evaluate(() => window.octave.act(['comb', 5, 5, 1])),
    () => page.evaluate(() => window.octave.step(3)),
    () => toggle(page).click(),
    () => toggle(page).click(),
    () => load(page, helix),
    () => page.evaluate(() => window.octave.step(12)),
  ];
  for (const deed of deeds) {
    await deed();
    if ((await audioState(page)) === 'running') await frames(page, 15);
  }
  await listen(page, 2, RATE);
  const sound = await recorded(page);
  expect(sharpestStep(sound)).toBeLessThan(CLICK);
  // At full volume, which is this much louder than the first setting.
  expect(peakOf(sound) / 0.6 ** 2).toBeLessThan(1);

  // The same ear hears the click of howler's own volume().
  await page.evaluate(() => {
    for (const [index, level] of [0.1, 0.4, 0.1, 0.4].entries())
      setTimeout(() => Howler.volume(level), 50 * index);
  });
  await listen(page, 0.5, RATE);
  expect(sharpestStep(await recorded(page))).toBeGreaterThan(CLICK);
});

test('a refusal is heard', async () => {
  const page = await sounding(still({}));
  const thud = async () => {
    const sound = listen(page, 0.4, RATE);
    await page.evaluate(() => window.octave.act(['comb', 5, 5, 1]));
    return peakOf(await sound);
  };
  await listen(page, 1, RATE);
  const hum = peakOf(await listen(page, 1, RATE));
  await expect.poll(thud).toBeGreaterThan(1.2 * hum);
});

test('seven voices return after a suspension, a long pause and a mute, and never fourteen', async () => {
  const page = await open('#seed=sound', {
    viewport,
    before: (each) => Promise.all([each.clock.install(), each.addInitScript(installTap, RATE)]),
  });
  await toggle(page).click();
  await expect.poll(() => loops(page)).toBe(7);
  await page.evaluate(() => window.tap.contexts[0].suspend());
  await page.mouse.click(240, 160);
  await expect.poll(() => audioState(page)).toBe('running');
  await page.clock.fastForward(40_000);
  await expect.poll(() => loudness(page)).toBeGreaterThan(AUDIBLE);

  await toggle(page).click();
  await expect.poll(() => audioState(page)).toBe('suspended');
  await toggle(page).click();
  await expect.poll(() => loudness(page)).toBeGreaterThan(AUDIBLE);
  expect(await loops(page)).toBe(7);
});

test('the toggle is remembered, and off it opens no audio at all', async () => {
  const page = await sounding(still({}));
  await page.reload();
  await page.keyboard.press('Space');
  await expect.poll(() => loops(page)).toBe(7);
  await toggle(page).click();
  await page.reload();
  await page.keyboard.press('Space');
  await frames(page, 5);
  expect([await toggle(page).getAttribute('aria-pressed'), await audioState(page)]).toEqual(['false', '']);
});

test('sound that is turned on asks for the audio session that a silent switch leaves alone', async () => {
  const before = (each) => each.addInitScript('navigator.audioSession = { type: "auto" }');
  const page = await open('#seed=sound', { viewport, before });
  const type = () => page.evaluate(() => navigator.audioSession.type);
  expect(await type()).toBe('auto');
  await toggle(page).click();
  expect(await type()).toBe('playback');
});

test('a tunnel of another size takes over in its own key, with no click', async () => {
  const page = await sounding(still({}));
  await load(page, { ...still({}), shape: { bands: 11 }, cells: Array(11).fill('00000000'.padEnd(48, '.')) });
  await expect
    .poll(async () => {
      const sound = await listen(page, 1, RATE);
      const heard = (hertz) => strengthAt(sound, RATE, hertz) > AUDIBLE / 4;
      return [80, 120, 1200, ROOT_HERTZ].map(heard);
    })
    .toEqual([true, true, true, false]);
  const sound = await recorded(page);
  expect(sharpestStep(sound)).toBeLessThan(CLICK);
  expect(peakOf(sound) / 0.6 ** 2).toBeLessThan(1);
});

test('a hidden page falls silent', async () => {
  const page = await sounding(still({}));
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect.poll(() => audioState(page)).toBe('suspended');
});

test.each([
  'window.AudioContext = undefined',
  'window.AudioContext = class { constructor() { throw new Error("no device"); } }',
  'AudioContext.prototype.resume = () => Promise.reject(new Error("no device"))',
])('with no audio device the game plays on: %s', async (fault) => {
  const page = await open('#seed=sound', { viewport, before: (each) => each.addInitScript(fault) });
  await toggle(page).click();
  await page.evaluate(() => window.octave.step(40));
  await frames(page, 10);
  expect(await page.evaluate(() => window.octave.state().tick)).toBe(40);
});
