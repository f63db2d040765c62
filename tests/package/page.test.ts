import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { GAME, stateIn, useChromium } from '../support/page.ts';

const open = useChromium();
const html = readFileSync('dist/index.html');

test('the built page is under 500 KB, and carries the licences of what is in it', () => {
  expect(html.length).toBeLessThan(500_000);
  const notices = String(html).slice(String(html).lastIndexOf('<!--'));
  for (const notice of [
    /bitecs \S+, MPL-2.0/,
    /mozilla.org\/MPL\/2.0/,
    /fflate \S+, MIT/,
    /howler \S+, MIT/,
    /preact \S+, MIT/,
    /valibot \S+, MIT/,
  ]) {
    expect(notices).toMatch(notice);
  }
});

/** The manual's own policy, so that it is known to work. */
const [, POLICY] = readFileSync('docs/saves.md', 'utf8').match(/^Content-Security-Policy: (.*)$/m);

async function staticHost() {
  const server = createServer((request, response) => {
    response
      .writeHead(request.url === '/games/octave/' ? 200 : 404, {
        'content-type': 'text/html',
        'content-security-policy': POLICY,
      })
      .end(html);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/games/octave/`;
}

test.each([
  ['a file', () => GAME],
  ['a sub-path of a host with a strict policy', staticHost],
])('from %s it plays, sounds and saves, and asks the network for nothing', async (_, host) => {
  const base = await host();
  const asked = new Set();
  async function before(page) {
    page.on('request', (request) => asked.add(request.url().replace(/#.*/, '')));
    await page.addInitScript(() => {
      window.forbidden = [];
      addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
        window.forbidden.push(violatedDirective),
      );
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...args) {
        if (this.loop) window.voices = (window.voices ?? 0) + 1;
        return start.apply(this, args);
      };
    });
  }
  const page = await open('#seed=anywhere', { base, before });
  await page.getByRole('button', { name: 'Sound' }).click();
  await expect.poll(() => page.evaluate(() => window.voices ?? 0)).toBeGreaterThanOrEqual(7);
  for (const key of ['.', 'Enter', 'Enter', '.']) await page.keyboard.press(key);
  const played = await stateIn(page);
  expect(await page.evaluate(() => window.forbidden)).toEqual([]);
  await page.reload();
  expect([played.tick, await stateIn(page)]).toEqual([2, played]);
  expect([...asked].filter((url) => !/^(blob|data):/.test(url))).toEqual([base]);
});
