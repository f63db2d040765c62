import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { useChromium } from '../support/page.ts';

const released = JSON.parse(readFileSync('tests/fixtures/release-1/results.json', 'utf8'));

const open = useChromium();

test.each(Object.keys(released.links))('%s opens the world that it opened', async (link) => {
  const page = await open(link, { viewport: { width: 320, height: 320 } });
  await page.waitForFunction(() => document.querySelector('.screen')?.dataset.kind === 'scored');
  const { hash, calls } = await page.evaluate(() => {
    window.octave.step(100);
    return { hash: window.octave.state().hash, calls: Object.keys(window.octave) };
  });
  expect(hash).toBe(released.links[link]);
  expect(calls).toEqual(expect.arrayContaining(released.handle));
});
