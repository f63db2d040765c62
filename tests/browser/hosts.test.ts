import { expect, test } from 'vitest';
import { show, textOf, useProfiles, worldLink } from './saves-hands.ts';

const open = useProfiles();

test.each([
  ['missing', () => delete window.WebAssembly],
  ['forbidden', () => Object.defineProperty(WebAssembly, 'Module', { get: () => JSON.parse('forbidden') })],
])('with WebAssembly %s, the page says what it lacks', async (_, takeAway) => {
  const page = await open('', { script: [takeAway] });
  await textOf(page, '[role=alert]').toContain('WebAssembly');
  expect(await page.getByRole('button').count()).toBe(0);
});

test('a canvas that loses its picture while paused is drawn again, and translators and dark modes are kept off', async () => {
  const page = await open(worldLink('amber'));
  await show(page, 12);
  const painted = () =>
    page.locator('canvas').evaluateAll((all) =>
      all.map((canvas) =>
        canvas
          .getContext('2d')
          .getImageData(0, 0, canvas.width, canvas.height)
          .data.some((byte, at) => at % 4 < 3 && byte > 0),
      ),
    );
  await page.locator('canvas').evaluateAll((all) => all.map((canvas) => canvas.getContext('2d').reset()));
  await show(page);
  expect(await painted()).toEqual([false, false]);
  await page
    .locator('canvas')
    .evaluateAll((all) => all.map((canvas) => canvas.dispatchEvent(new Event('contextrestored'))));
  await show(page);
  await expect.poll(painted).toEqual([true, true]);
  expect(await page.locator('html[translate=no] meta[name=darkreader-lock]').count()).toBe(1);
});
