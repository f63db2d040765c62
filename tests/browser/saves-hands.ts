import '../../src/modes/modes.ts';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { advance, beginRun } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { situationFrom } from '../../src/modes/puzzle/situation.ts';
import { hashOfRoute } from '../../src/ui/browser/link.ts';

import { ENDLESS, onFile } from '../engine/files/recording-runs.ts';
import { seriousIn } from '../support/axe.ts';
import { fakeDisplay, GAME, launchLightly } from '../support/page.ts';

const VIEWPORT = { width: 480, height: 560 };
/** Any file will do: in Chromium they all share one storage. */
const BLANK = new URL('../package.json', GAME).href;

/** Runs in the page. */
async function wipe(stored) {
  for (const area of [localStorage, sessionStorage]) area.clear();
  await new Promise((resolve) => (indexedDB.deleteDatabase('octave').onsuccess = resolve));
  Object.assign(localStorage, stored);
}

/**
 * Gives `open(address, { stored, viewport })`, which opens the game in a browser that holds only `stored`. Starting a
 * profile and drawing frames would take most of a test's time, so profiles are wiped and used again, and frames come
 * only from `show`. With `script`, which runs before the game, or any of Playwright's options, the profile is new.
 */
export function useProfiles() {
  let browser: Awaited<ReturnType<typeof launchLightly>>;
  const idle = [];
  beforeAll(async () => {
    browser = await launchLightly();
  });
  afterAll(() => browser.close());

  async function newProfile(script, options) {
    const context = await browser.newContext({
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    await fakeDisplay(context);
    if (script) await context.addInitScript(...script);
    return context.newPage();
  }

  return async (
    address = '',
    { stored = {}, viewport = VIEWPORT, mayThrow = false, script, ...options } = {},
  ) => {
    const special = script || Object.keys(options).length > 0;
    const page = (!special && idle.pop()) || (await newProfile(script, options));
    const context = page.context();
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack || error.error().message));
    onTestFinished(async () => {
      await context.removeAllListeners('weberror');
      for (const tab of context.pages().slice(1)) await tab.close();
      if (special || page.isClosed()) await context.close();
      else {
        await page.goto(BLANK);
        idle.push(page);
      }
      if (!mayThrow) expect(errors).toEqual([]);
    });
    await page.setViewportSize(viewport);
    if (!special) {
      if (page.url() !== BLANK) await page.goto(BLANK);
      await page.evaluate(wipe, stored);
    }
    await page.goto(new URL(address, GAME).href);
    return page;
  };
}

/** Shows frames, each half a second after the last: a tick, at the usual speed. */
export const show = (page, count = 1) => page.evaluate((frames) => window.showFrames(frames, 2), count);

/** Polls `read`. If it does not hold at once, frames are shown until it does. */
function shown(page, read) {
  let tries = 0;
  return expect.poll(async () => {
    if (tries++ > 1) await show(page);
    return read();
  });
}

/** The address of a world that ends only when it is given up. */
export const worldLink = (seed, rules = {}) =>
  hashOfRoute({ to: 'world', setup: setupFrom({ seed, edition: 1, rules: { ...ENDLESS, ...rules } }) });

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

/** The texts in IndexedDB, oldest id first. */
export function archivedTexts(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await result(indexedDB.open('octave'));
    const entries = await result(database.transaction('runs').objectStore('runs').getAll());
    database.close();
    return entries.map(({ text }) => text);
  });
}

export const archiveIn = async (page) => (await archivedTexts(page)).map((text) => JSON.parse(text));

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

export async function fromMore(page, name) {
  await fromMenu(page, 'More');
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
  shown(page, async () => (await page.locator(selector).allTextContents()).join(' ').replace(/\s/g, ' '));

export const onScreen = (page, name) =>
  shown(page, () => page.locator('.screen').getAttribute(`data-${name}`));
export const kindOf = (page) => onScreen(page, 'kind');

/** Leaves no room in storage for more than a few characters. */
export function fillStorage(page) {
  return page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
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
