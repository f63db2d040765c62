import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import lateGame from '../../tests/situations/scenes/late-game.json';
import { launchChromium } from '../browser.ts';
import type { Figure } from './measure.ts';
import { installTap } from './page-probe.ts';

const BUILT = resolve('dist/index.html');
const FRAME_MS = 1000 / 60;
/** A player looks at the still opening for a few seconds before the first move. */
const LOOKING_FRAMES = 240;
const SETTLING_FRAMES = 30;
const TIMED_FRAMES = 900;
const TICKS_PER_HOUR = 7200;
const TICK_MS = 500;

async function openGame(browser: Browser, width: number, height: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.addInitScript(installTap);
  await page.goto(`${pathToFileURL(BUILT).href}#seed=bench`);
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

/** Its times are in microseconds: elapsed, and on the thread. */
interface TraceEvent {
  readonly name: string;
  readonly dur: number;
  readonly tdur: number;
}

function percentile(microseconds: number[], share: number): number {
  return microseconds.sort((a, b) => a - b)[Math.floor(share * microseconds.length)] / 1000;
}

async function framesPass(page: Page, count: number): Promise<void> {
  const until = count + (await page.evaluate(() => window.tap.frames));
  await page.waitForFunction((last) => window.tap.frames >= last, until, { polling: 500, timeout: 0 });
}

async function frameWork(browser: Browser, name: string, width: number, throttle: number): Promise<Figure[]> {
  const page = await openGame(browser, width, (width * 9) / 16);
  const devtools = await page.context().newCDPSession(page);
  await framesPass(page, LOOKING_FRAMES);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: throttle });
  await playLateGame(page);
  await framesPass(page, SETTLING_FRAMES);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await framesPass(page, TIMED_FRAMES);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const drawnAt = await page.evaluate(() => document.querySelector<HTMLCanvasElement>('#tunnel')?.width);
  await page.close();
  const frames = traceEvents.filter((event) => event.name === 'FireAnimationFrame' && event.tdur);
  // The bar is on the thread's own time, so that other programs on the machine do not count against the game.
  const [own, elapsed] = [frames.map(({ tdur }) => tdur), frames.map(({ dur }) => dur)];
  return [
    under(`${name}: frame, 95th percentile`, percentile(own, 0.95), FRAME_MS, 'ms'),
    { name: '  the same by the wall clock', value: `${percentile(elapsed, 0.95).toFixed(1)} ms` },
    { name: '  median, and width drawn', value: `${percentile(own, 0.5).toFixed(1)} ms, ${drawnAt} px` },
  ];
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
    const { drawn } = window.tap;
    Object.defineProperty(document, 'hidden', { value: true });
    window.tap.drive(60, 16);
    return window.tap.drawn - drawn;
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
    ...(await frameWork(browser, '1080p', 1920, 1)),
    ...(await frameWork(browser, '4K', 3840, 1)),
    ...(await frameWork(browser, '1080p, CPU slowed 4×', 1920, 4)),
    ...(await longPlay(browser)),
  ];
  await browser.close();
  return figures;
}
