import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { median } from '../../src/study/statistics.ts';
import lateGame from '../../tests/situations/scenes/late-game.json';
import { launchChromium } from '../browser.ts';
import type { Figure } from './measure.ts';
import { installTap } from './page-probe.ts';

const BUILT = resolve('dist/index.html');
/** A player looks at the still opening for a few seconds before the first move. */
const LOOKING_MS = 4000;
const TIMED_MS = 15_000;
const TICKS_PER_HOUR = 7200;
const TICK_MS = 500;

async function openGame(browser: Browser, width: number, height: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.addInitScript(installTap);
  await page.goto(`${pathToFileURL(BUILT).href}#seed=bench&edition=3`);
  await page.waitForFunction(() => window.tap.firstFrame, null, { polling: 50 });
  return page;
}

/** Sets a late game running that cannot end. */
async function playLateGame(page: Page): Promise<void> {
  const endless = { ...lateGame, rules: { dissolutionWeave: 0, holdTicks: 1000 } };
  await page.evaluate((situation) => window.octave.load(situation), endless);
  await page.keyboard.press('Space');
}

function under(name: string, value: number, most: number, unit: string): Figure {
  return { name, value: `${value.toFixed(1)} ${unit}`, bar: `< ${+most.toFixed(1)}`, met: value < most };
}

async function firstFrame(browser: Browser): Promise<Figure> {
  let best = Infinity;
  for (let load = 0; load < 3; load++) {
    const page = await openGame(browser, 1920, 1080);
    best = Math.min(best, await page.evaluate(() => window.tap.firstFrame));
    await page.close();
  }
  return under('first frame, 1080p', best, 1000, 'ms');
}

/** The frames of a running game that reach the canvas, and how wide they are. */
async function frames(browser: Browser, name: string, width: number): Promise<Figure> {
  const page = await openGame(browser, width, (width * 9) / 16);
  await page.waitForTimeout(LOOKING_MS);
  await page.keyboard.press('Space');
  const before = await page.evaluate(() => window.tap.widths.length);
  await page.waitForTimeout(TIMED_MS);
  const widths = await page.evaluate((from) => window.tap.widths.slice(from), before);
  await page.close();
  return {
    name: `${name}: frames a second, and median width`,
    value: `${((1000 * widths.length) / TIMED_MS).toFixed(0)}, ${median(widths)} px`,
  };
}

async function longPlay(browser: Browser): Promise<Figure[]> {
  const page = await openGame(browser, 480, 270);
  const devtools = await page.context().newCDPSession(page);
  async function megabytesAfter(ticks: number): Promise<number> {
    await page.evaluate(([count, ms]) => window.tap.drive(count, ms), [ticks, TICK_MS]);
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 1e6;
  }
  await playLateGame(page);
  const warm = await megabytesAfter(TICKS_PER_HOUR / 12);
  const growth = (await megabytesAfter(TICKS_PER_HOUR)) - warm;
  const played = await page.evaluate(() => window.octave.state().tick);
  const drawnHidden = await page.evaluate(() => {
    const drawn = window.tap.widths.length;
    Object.defineProperty(document, 'hidden', { value: true });
    window.tap.drive(60, 16);
    return window.tap.widths.length - drawn;
  });
  await page.close();
  return [
    { name: 'ticks played', value: String(played), bar: `> ${TICKS_PER_HOUR}`, met: played > TICKS_PER_HOUR },
    under(`heap growth in that hour, from ${warm.toFixed(0)} MB`, growth, 2, 'MB'),
    { name: 'frames drawn while hidden', value: String(drawnHidden), bar: '0', met: drawnHidden === 0 },
  ];
}

/** The built page as a player meets it: its weight, its start, its frames and its memory. */
export async function measure(): Promise<Figure[]> {
  const browser = await launchChromium();
  const figures = [
    under('built file', statSync(BUILT).size / 1000, 500, 'KB'),
    await firstFrame(browser),
    await frames(browser, '1080p', 1920),
    await frames(browser, '4K', 3840),
    ...(await longPlay(browser)),
  ];
  await browser.close();
  return figures;
}
