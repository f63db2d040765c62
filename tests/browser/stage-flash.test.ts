import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { injectProbe, launchChromium } from '../../tools/browser.ts';
import lateGame from '../situations/scenes/late-game.json';
import octave from '../situations/scenes/octave.json';
import { rows } from '../support/board.ts';

const LIMIT = 0.25;
const [BLACK, WHITE, DIM, RED, GREEN] = [
  [0, 0, 0],
  [255, 255, 255],
  [80, 80, 80],
  [255, 0, 0],
  [0, 148, 0],
];

let browser: Browser;
let page: Page;
beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage();
  await injectProbe(page, 'tests/browser/stage-flash-probe.ts');
});
afterAll(() => browser.close());

const strobe = (clip) => page.evaluate((given) => probe.strobe(given), clip);
const played = (clip) => page.evaluate((given) => probe.clip(given), clip);

/** Nothing but the brightest cloth, which never drains. */
function allCloth(alignments, slip = 0) {
  return {
    cells: rows([...alignments].map((alignment) => alignment.repeat(48))),
    charge: 0.95,
    spin: [1, -1, 1, -1, 1, -1, 0].map((way) => way * slip),
    weather: false,
    rules: { arcDrain: 0, wear: 0, strainErodes: 0, friction: 0 },
  };
}

describe('the meter', () => {
  test.each([
    ['four flashes a second', { hertz: 4, colours: [BLACK, WHITE] }],
    ['a patch over a quarter of the window', { hertz: 4, colours: [BLACK, WHITE], width: 190, height: 140 }],
    ['saturated red against a green as light', { hertz: 4, colours: [RED, GREEN] }],
  ])('fails %s', async (_, clip) => expect(await strobe(clip)).toBeGreaterThan(LIMIT));

  test.each([
    ['three flashes a second', { hertz: 3, colours: [BLACK, WHITE] }],
    [
      'a patch under a quarter of the window',
      { hertz: 12, colours: [BLACK, WHITE], width: 150, height: 120 },
    ],
    ['a swing under 0.1', { hertz: 12, colours: [BLACK, DIM] }],
    ['a swing above 0.8', { hertz: 12, colours: [WHITE, [235, 235, 235]] }],
  ])('passes %s', async (_, clip) => expect(await strobe(clip)).toBeLessThan(LIMIT));

  test('fails the tunnel itself when nothing flattens it', async () => {
    const { worst } = await played({ situation: lateGame, seconds: 1.5, dive: 1.5, unguarded: true });
    expect(worst).toBeGreaterThan(LIMIT);
  });
});

describe('the default look passes', () => {
  const shoves = Array.from({ length: 20 }, (_, shove) => [shove * 0.15, 4, 1]);
  const downpour = {
    edition: 3,
    cells: rows({ 1: '..@'.padEnd(12, '0').repeat(4), 5: '....@'.padEnd(16, '.').repeat(3) }),
    charge: 0.8,
    weather: false,
    springs: [13, 14, 15, 16, 30, 31].map((column) => ({ band: 2, column })),
  };
  test.each([
    ['falls side by side, torrent and storms', { situation: downpour, seconds: 3 }],
    [
      'the same while a band turns at 4× speed',
      { situation: { ...downpour, turns: [[2, 20]] }, seconds: 2, ticksPerSecond: 8 },
    ],
    ['20 shoves', { situation: lateGame, seconds: 5, shoves }],
    ['full glitch', { situation: allCloth('0404040'), seconds: 4.5, glitch: true }],
    ['a wheel fling', { situation: lateGame, seconds: 3, fps: 60, zooms: [[0.5, 80]] }],
    [
      'notches of the wheel',
      {
        situation: allCloth('0000000'),
        seconds: 2.5,
        fps: 60,
        zooms: [
          [0.5, 0.5],
          [1, 0.5],
          [1.5, -0.5],
        ],
      },
    ],
    ['a dive just too slow to be flattened', { situation: allCloth('0000000'), seconds: 2.5, dive: 0.28 }],
    ['a slip just too slow to be flattened', { situation: allCloth('0123476', 0.27), seconds: 2.5 }],
    ['one shove of a ring of cloth', { situation: allCloth('0246135', 0.5), seconds: 2.5 }],
    ['an empty tunnel, flung', { seed: 'empty', seconds: 2.5, zooms: [[0.2, 80]] }],
    ['a game at 4× speed', { situation: lateGame, seconds: 3, ticksPerSecond: 8 }],
    ['a game at 8× speed', { situation: lateGame, seconds: 3, ticksPerSecond: 16 }],
    ['the fastest replay', { situation: lateGame, seconds: 2, ticksPerSecond: 128 }],
    ['scrubbing through a replay', { situation: lateGame, seconds: 2, cuts: 8 }],
  ])('%s', async (_, clip) => expect((await played(clip)).worst).toBeLessThan(LIMIT));

  /** Every cell is on the helix, so the whole screen turns to gold. Its bands stand at odd fractions. */
  const allHelix = {
    ...allCloth('0000000'),
    cells: rows([...'@000000'].map((symbol) => symbol.repeat(48))),
    position: [0, 0.45, 0.9, 0.5, 0.05, 0.5, 0.2],
    rules: { voices: false, arcDrain: 0, vortexSpin: 0 },
    charge: 0.6,
  };
  test.each([
    ['the hold and the start of the ending', { situation: octave, seconds: 14, fps: 24 }],
    ['the hold at 4× speed', { situation: octave, seconds: 3, ticksPerSecond: 8 }],
    ['the ending at its fastest', { situation: octave, from: 12, seconds: 4, ended: 600 }],
    ['an ending that is all helix', { situation: allHelix, from: 12, seconds: 4, ended: 600 }],
    ['the fall into the next tunnel', { situation: octave, from: 12, seconds: 3, ended: 20, fall: true }],
  ])('%s', async (_, clip) => {
    const { worst, outcome } = await played(clip);
    expect(outcome).toBe('octave');
    expect(worst).toBeLessThan(LIMIT);
  });
});
