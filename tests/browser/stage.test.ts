import { expect, test } from 'vitest';
import { installTap } from '../../tools/bench/page-probe.ts';
import { frames, useChromium } from '../support/page.ts';

const open = useChromium();
const SMALL = { viewport: { width: 640, height: 400 } };
const TAPPED = { ...SMALL, before: (page) => page.addInitScript(installTap) };

const drawnIn = (page) => page.evaluate(() => window.tap.widths.length);

function picture(page) {
  return page.evaluate(() => {
    window.octave.draw();
    return document.querySelector('#tunnel').toDataURL();
  });
}

/** The canvas's pixels over its box, each way. */
function densityOf(page) {
  return page.evaluate(() => {
    const canvas = document.querySelector('#tunnel');
    const box = canvas.getBoundingClientRect();
    return ['width', 'height'].map((side) => canvas[side] / box[side]);
  });
}

test('the first picture is still, and is not drawn again until the game runs', async () => {
  const page = await open('#seed=still', TAPPED);
  // The rough picture comes first, and then the workers'.
  await expect.poll(() => drawnIn(page)).toBeGreaterThan(1);
  await frames(page, 40);
  const drawn = await drawnIn(page);
  await frames(page, 20);
  expect(await drawnIn(page)).toBe(drawn);
  const first = await picture(page);
  expect(await picture(page)).toBe(first);
  await page.keyboard.press('Space');
  await expect.poll(async () => (await picture(page)) === first).toBe(false);
});

test('seven bands of the wheel bring back the very same picture', async () => {
  const page = await open('#seed=lap', TAPPED);
  const first = await picture(page);
  await page.evaluate(() => {
    const wheel = new WheelEvent('wheel', { deltaY: -7 * 240, bubbles: true, cancelable: true });
    document.querySelector('#tunnel').dispatchEvent(wheel);
    window.tap.drive(2, 500);
  });
  expect((await picture(page)) === first).toBe(false);
  await page.evaluate(() => window.tap.drive(16, 500));
  expect((await picture(page)) === first).toBe(true);
});

test('the canvas follows its box and the pixel ratio, and picking follows the canvas', async () => {
  const page = await open('#seed=size', SMALL);
  const devtools = await page.context().newCDPSession(page);
  for (const [width, height, deviceScaleFactor] of [
    [640, 400, 1.25],
    [501, 333, 2],
    [400, 600, 1],
  ]) {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });
    await expect
      .poll(() => densityOf(page))
      .toEqual([0, 1].map(() => expect.closeTo(deviceScaleFactor, 1.9)));
    expect(await page.evaluate(() => window.octave.cellAt(...window.octave.pointOf(6, 47)))).toEqual([6, 47]);
  }
});

test('where a policy forbids workers, the page paints in full by itself', async () => {
  const forbid = () =>
    new MutationObserver((_, observer) => {
      if (!document.head) return;
      const policy = { httpEquiv: 'Content-Security-Policy', content: "worker-src 'none'" };
      document.head.append(Object.assign(document.createElement('meta'), policy));
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true });
  const page = await open('#seed=alone', {
    viewport: { width: 1200, height: 800 },
    before: (page) => page.addInitScript(forbid),
  });
  await expect.poll(() => densityOf(page)).toEqual([1, 1]);
  expect(page.workers()).toEqual([]);
});
