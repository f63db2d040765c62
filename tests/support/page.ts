import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../tools/browser.ts';

export const GAME = pathToFileURL(resolve('dist/index.html')).href;

/** The address bar's own pages take longer to start than the game. This list replaces Playwright's, so it repeats some of that. */
const UNUSED_FEATURES = [
  ...[
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'WebUIOmniboxFullPopup',
    'InitialWebUI',
    'WebUIReloadButton',
    'PreloadTopChromeWebUI',
  ],
  ...[
    'HttpsUpgrades',
    'HttpsFirstBalancedModeAutoEnable',
    'MediaRouter',
    'OptimizationHints',
    'NetworkTimeServiceQuerying',
    'AimEnabled',
    'PreconnectToSearch',
    'LensOverlay',
    'PaintHolding',
    'DestroyProfileOnBrowserClose',
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'ThirdPartyStoragePartitioning',
  ],
];

/** A Chromium without the parts that no test needs. */
export const launchLightly = () => launchChromium(['--disable-gpu', `--disable-features=${UNUSED_FEATURES}`]);

/** Starts one Chromium for the test file, and gives the function that opens the built game in a fresh profile. */
export function useChromium() {
  let browser: Awaited<ReturnType<typeof launchChromium>>;
  beforeAll(async () => {
    browser = await launchLightly();
  });
  afterAll(() => browser.close());

  /** `before(page)` runs ahead of loading. Any uncaught error in the page fails the test, unless `mayThrow`. */
  return async (
    address = '',
    { before = async (_page) => {}, mayThrow = false, base = GAME, ...options } = {},
  ) => {
    const context = await browser.newContext({ viewport: { width: 1000, height: 600 }, ...options });
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    onTestFinished(async () => {
      await context.close();
      if (!mayThrow) expect(errors).toEqual([]);
    });
    const page = await context.newPage();
    await before(page);
    await page.goto(base + address);
    await page.waitForFunction(() => window.octave);
    return page;
  };
}

export const stateIn = (page) => page.evaluate(() => window.octave.state());
export const logIn = (page) => page.evaluate(() => window.octave.recording().actions);
export const pointIn = (page, band, column) =>
  page.evaluate((at) => window.octave.pointOf(...at), [band, column]);

/** Waits for display frames. */
export function frames(page, count = 2) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

/** For `before`: display frames then come only when `window.showFrames(count, hertz)` says, with the times that it says. */
export function fakeDisplay(page) {
  return page.addInitScript(() => {
    let [now, waiting] = [0, []];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    // These are not the browser's own numbers, so it must not be asked to cancel by them.
    window.cancelAnimationFrame = () => {};
    window.showFrames = (count, hertz) => {
      for (let frame = 0; frame < count; frame++) {
        now += 1000 / hertz;
        const due = waiting;
        waiting = [];
        for (const callback of due) callback(now);
      }
    };
  });
}

/** Presses buttons of a fake `window.pad`, each for one frame, so that none repeats on a slow machine. */
export function pressPad(page, ...buttons) {
  return page.evaluate(async (indices) => {
    for (const index of indices) {
      for (const pressed of [true, false]) {
        window.pad.buttons[index].pressed = pressed;
        await new Promise(requestAnimationFrame);
      }
    }
  }, buttons);
}
