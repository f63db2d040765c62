import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { advance, beginRun } from '../../src/run/run.ts';
import { setupFrom } from '../../src/setup/setup.ts';
import { situationFrom } from '../../src/setup/situation.ts';
import { hashOfLink } from '../../src/ui/link.ts';
import { ENDLESS, onFile } from '../formats/recording-runs.ts';
import { seriousIn } from '../support/axe.ts';

/** Nothing here is about the picture, which would take all the time there is. So each tab shows few frames. */
export function slowDisplay(page) {
  return page.context().addInitScript(() => {
    window.requestAnimationFrame = (callback) => setTimeout(() => callback(performance.now()), 250);
  });
}

export const SMALL = { viewport: { width: 480, height: 560 }, before: slowDisplay };

/** Like `SMALL`, with a script that runs before the game in every tab. */
export const smallWith = (script, argument) => ({
  ...SMALL,
  async before(page) {
    await slowDisplay(page);
    await page.context().addInitScript(script, argument);
  },
});

/** The address of a world that ends only when it is given up. */
export const worldLink = (seed, rules = {}) =>
  hashOfLink({ to: 'world', setup: setupFrom({ seed, rules: { ...ENDLESS, ...rules } }) });

/** A win, as a file holds it. More thread is a better score. */
export function wonRun(thread) {
  const helix = JSON.parse(readFileSync('tests/situations/helix.json', 'utf8'));
  const run = beginRun(situationFrom({ ...helix, thread }));
  advance(run, 100);
  return onFile(run);
}

export const keyOf = (slot, seed) => `octave.${slot}.${worldLink(seed).slice(1)}`;

/** The runs in storage, without what other features keep there. */
export async function storageIn(page) {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  return Object.fromEntries(
    entries.filter(([key]) => /^octave\.(run|tail|previous|shelf|refused)\./.test(key)),
  );
}

/** Like `SMALL`, in a browser that has stored these before its first visit. */
export const withStorage = (entries) =>
  smallWith((all) => {
    if (location.href !== 'about:blank' && !localStorage.planted)
      Object.assign(localStorage, all, { planted: 1 });
  }, entries);

/** The runs in IndexedDB, oldest id first. */
export function archiveIn(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await result(indexedDB.open('octave'));
    const entries = await result(database.transaction('runs').objectStore('runs').getAll());
    database.close();
    return entries.map(({ text }) => JSON.parse(text));
  });
}

export const savedTick = async (page, seed) =>
  JSON.parse((await storageIn(page))[keyOf('run', seed)] ?? 'null')?.snapshot.tick;

export const step = (page, ticks) => page.evaluate((count) => window.octave.step(count), ticks);
export const act = (page, ...action) => page.evaluate((move) => window.octave.act(move), action);

/** A shove and some ticks, and the wait for them to be saved. */
export async function playAndSave(page, seed, ticks) {
  await act(page, 'shove', 2, 1);
  await step(page, ticks);
  const { tick } = await page.evaluate(() => window.octave.state());
  await expect.poll(() => savedTick(page, seed)).toBe(tick);
}

/** Follows a link without loading the page again. */
export function follow(page, hash) {
  return page.evaluate(
    (to) =>
      new Promise((resolve) => {
        addEventListener('hashchange', () => resolve(null), { once: true });
        location.hash = to;
      }),
    hash,
  );
}

export async function secondTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(page.url().split('#')[0] + address);
  return tab;
}

/** Presses a button in the topmost dialog, or in the page if none is open. */
export async function press(page, name) {
  const dialogs = page.locator('dialog[open]');
  const within = (await dialogs.count()) > 0 ? dialogs.last() : page;
  await within.getByRole('button', { name }).first().click();
}

export async function fromMenu(page, name) {
  if ((await page.locator('dialog.menu[open]').count()) === 0) await press(page, 'Menu');
  await press(page, name);
}

/** Opens the shelf, and gives its cards once the first screenful is there. */
export async function openShelf(page) {
  await fromMenu(page, 'Shelf');
  await page.locator('.shelf[aria-busy="false"]').waitFor();
  return page.locator('.shelf li');
}

export async function downloadOf(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  const path = await download.path();
  return { path, name: download.suggestedFilename(), bytes: readFileSync(path) };
}

export function drop(page, content, name = 'dropped.json') {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  return page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { text, name },
  );
}

/** Polls the text of an element, with every kind of space made plain. */
export const textOf = (page, selector) =>
  expect.poll(async () => (await page.locator(selector).allTextContents()).join(' ').replace(/\s/g, ' '));

export const kindOf = (page) => expect.poll(() => page.evaluate(() => document.body.dataset.kind));

/** Leaves no room in storage for even one more character. */
export function fillStorage(page) {
  return page.evaluate(() => {
    let filler = '';
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {}
    }
  });
}

/** Nothing serious for axe-core to say, and nothing wider than the screen. */
export async function expectUsable(page, selector) {
  expect(await seriousIn(page, selector)).toEqual([]);
  const fits = (node) =>
    node.scrollWidth <= node.clientWidth && node.getBoundingClientRect().right <= innerWidth;
  expect(await page.locator(selector).evaluate(fits)).toBe(true);
}
