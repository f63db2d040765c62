import { expect } from 'vitest';
import { frames, logIn, stateIn } from '../support/page.ts';
import { act, fromMenu, openShelf, press, smallWith, worldLink } from './saves-hands.ts';

/** What a browser may lack, or forbid in a frame. Each is a list of the properties that go together. */
export const FEATURES = {
  localStorage: ['localStorage'],
  sessionStorage: ['sessionStorage'],
  IndexedDB: ['indexedDB'],
  locks: ['navigator.locks'],
  'persistent storage': ['navigator.storage'],
  'service workers': ['navigator.serviceWorker'],
  gamepads: ['navigator.getGamepads'],
  audio: ['AudioContext', 'webkitAudioContext', 'navigator.audioSession', 'navigator.userActivation'],
  compression: ['CompressionStream', 'DecompressionStream'],
  clipboard: ['navigator.clipboard'],
  history: ['history.pushState', 'history.replaceState'],
  'media queries': ['matchMedia'],
  fonts: ['FontFace', 'document.fonts'],
};

/** Runs in the page. Where `throwing`, a function throws when it is called and anything else when it is read. */
function takeAway({ paths, throwing }) {
  function refuse() {
    throw new DOMException('denied', 'SecurityError');
  }
  for (const path of paths) {
    const [name, holder] = path.split('.').reverse();
    const owner = holder ? window[holder] : window;
    const isFunction = typeof owner[name] === 'function';
    for (let layer = owner; layer; layer = Object.getPrototypeOf(layer)) delete layer[name];
    if (throwing) Object.defineProperty(owner, name, isFunction ? { value: refuse } : { get: refuse });
  }
}

/** Plays, with sound asked for, and goes through every screen that leans on a feature. No error may go uncaught. */
export async function expectPlayWithout(open, names, throwing) {
  const paths = names.flatMap((name) => FEATURES[name]);
  const page = await open(worldLink('amber'), smallWith(takeAway, { paths, throwing }));
  await fromMenu(page, 'Sound');
  await press(page, 'Share');
  await press(page, 'Copy a link to this world');
  for (const _ of ['share', 'menu']) await press(page, 'Close');
  await act(page, 'shove', 1, 1);
  await page.keyboard.press('Space');
  await expect.poll(async () => (await stateIn(page)).tick).toBeGreaterThan(0);
  await page.keyboard.press('Space');
  expect(await page.locator('.unsaved').isVisible()).toBe(names.includes('localStorage'));
  await act(page, 'resign');
  await (await openShelf(page)).getByRole('button', { name: 'Replay' }).click();
  await press(page, 'Practise from here');
  await act(page, 'shove', 2, 1);
  await frames(page, 1);
  expect((await logIn(page)).at(-1).slice(1)).toEqual(['shove', 2, 1]);
  expect(await page.locator('dialog .fault').allTextContents()).toEqual([]);
}
