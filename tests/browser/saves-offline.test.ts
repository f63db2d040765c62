import { expect, onTestFinished, test } from 'vitest';
import { stateIn } from '../support/page.ts';
import { playAndSave, useProfiles, worldLink } from './saves-hands.ts';
import { staticHost } from './saves-host.ts';

const open = useProfiles();

test('from a static host it can be installed, starts offline, and is replaced only by a release that works', async () => {
  const host = await staticHost();
  onTestFinished(host.close);
  const page = await open(host.base + worldLink('amber'), { serviceWorkers: 'allow', mayThrow: true });
  await playAndSave(page, 'amber', 12);
  const state = await stateIn(page);
  const hasCandidate = () => page.evaluate(() => caches.match('./?candidate').then(Boolean));
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => null));
  await expect.poll(hasCandidate).toBe(false);
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  const sizeOf = async ({ src }) => {
    const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
    return `${width}x${height}`;
  };
  const { icons, display } = JSON.parse(data);
  expect([errors, display]).toEqual([[], 'standalone']);
  expect(await Promise.all(icons.map((icon) => page.evaluate(sizeOf, icon)))).toEqual(['192x192', '512x512']);

  const maintenance = '<html><title>OCTAVE</title><script></script><p>Back soon</p></html>';
  for (const spoil of [
    () => maintenance,
    (html) => html.replace('<head>', '<head><script>delete window.Map</script>'),
    (html) => html.slice(0, html.length / 2),
    (html) => html.replace(/<script[^>]*>/, '$&return;'),
  ]) {
    Object.assign(host, { down: false, release: spoil });
    await page.reload();
    host.down = true;
    for (const _ of ['first', 'second']) {
      await page.reload();
      expect(await stateIn(page)).toEqual(state);
    }
  }

  host.release = (html) => html.replace('<html', '<html data-release="next"');
  for (const [down, release] of [
    [true, null],
    [false, 'next'],
    [true, 'next'],
  ]) {
    host.down = down;
    // On a slow machine the kept copy may be shown once more, while the new one is fetched.
    const loaded = () => page.reload().then(() => page.locator('html').getAttribute('data-release'));
    await expect.poll(loaded, { timeout: 90_000 }).toBe(release);
    expect(await stateIn(page)).toEqual(state);
    await expect.poll(hasCandidate).toBe(false);
  }
});
