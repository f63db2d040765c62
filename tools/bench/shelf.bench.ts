// What a full shelf and a long run cost the page. Each figure compares two browser profiles, timed by turns.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { recordingOf } from '../../src/engine/files/recording.ts';
import { beginRun } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { letPlay } from '../../src/players/bots/bot.ts';
import { botNamed } from '../../src/players/bots/bots.ts';
import { median } from '../../src/study/statistics.ts';
import { worldOf } from '../../src/ui/browser/link.ts';
import { launchChromium } from '../browser.ts';
import { busyRun, HOUR } from './load.bench.ts';
import type { Figure } from './measure.ts';

const GAME = pathToFileURL(resolve('dist/index.html')).href;
const [FEW, MANY] = [2, 2000];
const TURNS = 9;
const MOVES_A_TURN = 40;

export async function profile(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1000, height: 700 } });
  // One frame, so that what is timed is not the drawing of the frames that would follow it.
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => {
      window.requestAnimationFrame = () => 0;
      return request((now) => {
        callback(now);
        performance.mark('drawn');
      });
    };
  });
  await page.goto(GAME);
  return page;
}

/** The texts of `count` wins, over a few worlds. */
export function winTexts(count: number): string[] {
  const wins = ['1', '2', '3', '4'].map((seed) => {
    const run = beginRun(setupFrom({ seed, edition: 2 }));
    letPlay(botNamed('weaver'), run, 2000);
    return recordingOf(run);
  });
  return Array.from({ length: count }, (_, index) =>
    JSON.stringify({ ...wins[index % wins.length], scored: true, savedAt: index }),
  );
}

/** From choosing a backup of these runs until the page reports on it. */
export async function restore(page: Page, texts: readonly string[]): Promise<number> {
  const backup = { octaveBackup: 1, settings: {}, progress: {}, runs: { ...texts } };
  const file = {
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(backup)),
  };
  await page.reload();
  await page.evaluate(() => {
    addEventListener('change', () => performance.mark('chosen'), true);
    new MutationObserver(
      () => document.body.textContent.includes('Restored your') && performance.mark('restored'),
    ).observe(document.body, { childList: true, characterData: true, subtree: true });
  });
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByText('Restored your').waitFor({ timeout: 0 });
  return page.evaluate(() => {
    const [chosen, restored] = ['chosen', 'restored'].map(
      (name) => performance.getEntriesByName(name)[0].startTime,
    );
    return restored - chosen;
  });
}

async function shelve(page: Page, count: number): Promise<void> {
  const texts = winTexts(count);
  // In several files, because the driver hands over no more than 50 MB at once.
  for (let from = 0; from < count; from += 500) await restore(page, texts.slice(from, from + 500));
}

/** From navigation to the first frame under the menu. */
async function startUp(page: Page): Promise<number> {
  await page.reload();
  const drawn = await page.waitForFunction(() => performance.getEntriesByName('drawn')[0]?.startTime, null, {
    polling: 50,
  });
  return drawn.jsonValue();
}

/** From the click until the dialog is filled to its foot and laid out. */
function openShelf(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const way = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Shelf');
    const start = performance.now();
    way?.click();
    // The page renders in a microtask.
    await null;
    const shelf = document.querySelector('.shelf') as HTMLDialogElement;
    await new Promise<void>((filled) => {
      new MutationObserver(() => shelf.ariaBusy === 'false' && filled()).observe(shelf, { attributes: true });
    });
    if (!shelf.querySelector('li')?.offsetHeight) throw new Error('The shelf is empty');
    return performance.now() - start;
  });
}

async function resumeAfter(page: Page, ticks: number): Promise<void> {
  const run = busyRun(ticks);
  const world = worldOf(run.setup);
  const saved = JSON.stringify({ ...recordingOf(run), scored: true });
  await page.evaluate((entry) => localStorage.setItem(entry.key, entry.saved), {
    key: `octave.run.${world}`,
    saved,
  });
  await page.goto(`${GAME}#${world}`);
}

/** A move with its save, on average. The rewriting of a long save, now and then between moves, is in the load suite. */
function move(page: Page): Promise<number> {
  return page.evaluate(async (count) => {
    const start = performance.now();
    for (let made = 0; made < count; made++) {
      if (!window.octave.act(['shove', 1, made % 2 ? 1 : -1])) throw new Error('The move was refused');
      await null;
    }
    return (performance.now() - start) / count;
  }, MOVES_A_TURN);
}

export function ratio(name: string, [few, many]: number[][], bar: number): Figure {
  const times = median(many) / median(few);
  const value = `${median(few).toFixed(1)} ms, ${median(many).toFixed(1)} ms: ${times.toFixed(2)}×`;
  return { name, value, bar: `≤ ${bar}×`, met: times <= bar };
}

export async function measure(): Promise<Figure[]> {
  const browser = await launchChromium();
  const pages = [await profile(browser), await profile(browser)];
  const [starts, openings, moves] = [0, 1, 2].map((): number[][] => [[], []]);
  await shelve(pages[0], FEW);
  await shelve(pages[1], MANY);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, page] of pages.entries()) {
      starts[index].push(await startUp(page));
      openings[index].push(await openShelf(page));
    }
  }
  await resumeAfter(pages[0], 100);
  await resumeAfter(pages[1], 10 * HOUR);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, page] of pages.entries()) moves[index].push(await move(page));
  }
  await browser.close();
  return [
    ratio(`start-up, ${FEW} and ${MANY} runs kept`, starts, 1.5),
    ratio(`opening the shelf, ${FEW} and ${MANY} runs kept`, openings, 1.5),
    ratio('a move and its save, 100 ticks and 10 hours in', moves, 2),
  ];
}
