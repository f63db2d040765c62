import { expect, test } from 'vitest';
import { logIn, stateIn } from '../support/page.ts';
import { act, fromMenu, openShelf, press, show, useProfiles, worldLink } from './saves-hands.ts';

const open = useProfiles();

/** What a browser may lack, or forbid in a frame. Each is a list of the properties that go together. */
const FEATURES = {
  localStorage: ['localStorage'],
  sessionStorage: ['sessionStorage'],
  IndexedDB: ['indexedDB'],
  locks: ['navigator.locks'],
  'persistent storage': ['navigator.storage'],
  'service workers': ['navigator.serviceWorker'],
  gamepads: ['navigator.getGamepads'],
  audio: ['AudioContext', 'webkitAudioContext', 'navigator.audioSession'],
  compression: ['CompressionStream', 'DecompressionStream'],
  clipboard: ['navigator.clipboard'],
  'text segmentation': ['Intl.Segmenter'],
  'user activation': ['navigator.userActivation'],
  'the keyboard’s layout': ['navigator.keyboard'],
  'media queries': ['matchMedia'],
  'font loading': ['FontFace'],
  history: ['history.pushState', 'history.replaceState'],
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
async function expectPlayWithout(names, throwing) {
  const paths = names.flatMap((name) => FEATURES[name]);
  const page = await open(worldLink('amber'), { script: [takeAway, { paths, throwing }] });
  await fromMenu(page, 'Sound');
  await press(page, 'Share');
  await press(page, 'Copy a link to this world');
  for (const _ of ['share', 'menu']) await press(page, 'Close');
  await act(page, 'shove', 1, 1);
  await page.keyboard.press('Space');
  await show(page, 3);
  expect((await stateIn(page)).tick).toBe(2);
  await page.keyboard.press('Space');
  expect(await page.locator('.unsaved').isVisible()).toBe(names.includes('localStorage'));
  await act(page, 'resign');
  await (await openShelf(page)).getByRole('button', { name: 'Replay' }).click();
  await press(page, 'Practise from here');
  await act(page, 'shove', 2, 1);
  await show(page);
  expect((await logIn(page)).at(-1).slice(1)).toEqual(['shove', 2, 1]);
  expect(await page.locator('dialog .fault').allTextContents()).toEqual([]);
}

const NAMES = Object.keys(FEATURES);

/** A part of the language may be missing, but nothing forbids it. */
const FORBIDDABLE = NAMES.filter((name) => name !== 'text segmentation');

test.each(NAMES)('with %s missing, the game plays', (name) => expectPlayWithout([name], false));
test('with every optional feature missing, the game plays', () => expectPlayWithout(NAMES, false));
test('with every optional feature throwing, the game plays', () => expectPlayWithout(FORBIDDABLE, true));
