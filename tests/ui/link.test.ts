import '../../src/modes/modes.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { hashOfRoute, routeFrom, worldOf } from '../../src/ui/browser/link.ts';
import { isLocal } from '../../src/ui/share/share.tsx';

test('any world’s link leads back to it', () => {
  const options = fc.record(
    {
      seed: fc.string({ unit: 'grapheme', maxLength: 9 }).map((text) => `x${text}`),
      rules: fc.record({ voices: fc.boolean(), friction: fc.constantFrom(0.05, 0.2) }),
      pool: fc.subarray(['heavy', 'glass', 'dark']),
      edition: fc.constantFrom(1, 2, 3),
      shape: fc.constantFrom({ bands: 11, columns: 32 }, { torsion: 5 }),
      homemade: fc.constant([{ name: 'mine', law: 'Mine.', glyph: 'm', bends: { weight: 2 } }]),
      quirks: fc.constantFrom({}, { 2: 'heavy', 6: ['glass', 'slick'] }),
    },
    { requiredKeys: ['seed'] },
  );
  fc.assert(
    fc.property(options, fc.option(fc.constant('weaver'), { nil: undefined }), (chosen, bot) => {
      const link = { to: 'world', setup: setupFrom(chosen), bot };
      expect(hashOfRoute(link)).toMatch(/^[^!'()*~]*[a-z\d]$/i);
      expect(routeFrom(new URL(hashOfRoute(link), 'file:///').hash)).toEqual(link);
    }),
    { seed: 1 },
  );
});

test('a standard world’s link is only its seed, and a plus in it is a plus', () => {
  expect(hashOfRoute({ to: 'world', setup: setupFrom({ seed: 'velo-taru', edition: 1 }) })).toBe(
    '#seed=velo-taru',
  );
  expect(routeFrom('#seed=a+b').setup.seed).toBe('a+b');
});

test.each([
  ['why not.', '#seed=why%20not%2E', 'seed=why%20not.'],
  ['(wow!)', '#seed=%28wow%21%29', 'seed=(wow!)'],
])('the link to %s ends in no punctuation, and its save keeps the first release’s key', (seed, hash, key) => {
  const setup = setupFrom({ seed, edition: 1 });
  expect([hashOfRoute({ to: 'world', setup }), worldOf(setup)]).toEqual([hash, key]);
});

test('a packed run that ends in a dash loses nothing', () => {
  expect(hashOfRoute({ to: 'run', value: 'a-b-' })).toBe('#run=a-b%2D');
  expect(routeFrom('#run=a-b%2D').value).toBe('a-b-');
});

test.each([
  ['#descent=deep', { seed: 'deep', descent: true }],
  ['#descent=deep&edition=3', { seed: 'deep', edition: 3, descent: true }],
  ['#descent=deep&edition=3&light=harsh', { seed: 'deep', edition: 3, descent: { light: 'harsh' } }],
  [
    '#seed=x&edition=2&shape=5x32&torsion=1',
    { seed: 'x', edition: 2, shape: { bands: 5, columns: 32, torsion: 1 } },
  ],
  ['#seed=x&pool=none', { seed: 'x', pool: [] }],
])('%s is written and read', (hash, options) => {
  const link = { to: 'world', setup: setupFrom({ edition: options.descent ? 2 : 1, ...options }) };
  expect([hashOfRoute(link), routeFrom(hash)]).toEqual([hash, link]);
});

test('pool=all is written out in full, so that a later quirk does not change its world', () => {
  expect(hashOfRoute(routeFrom('#seed=x&pool=all'))).toMatch(/^#seed=x&pool=brittle,.*,hearth,heavy,/);
});

test('a screen’s link carries its value whole', () => {
  const link = { to: 'puzzle', value: 'a&b' };
  expect(routeFrom(hashOfRoute(link))).toEqual(link);
});

test.each([
  ['#seed=moth&utm_source=chat', '#seed=moth'],
  ['#seed=moth?fbclid=a1&utm_medium=x', '#seed=moth'],
  ['#descent=moth&gclid=1', '#descent=moth'],
  ['#run=abc!', '#run=abc'],
  ['#run=abc?', '#run=abc'],
  ['#puzzle=abc).', '#puzzle=abc'],
  ['#etude=eight,', '#etude=eight'],
  ['#seed=moth&edition=2!', '#seed=moth&edition=2'],
])('%s opens as %s', (pasted, meant) => {
  expect(routeFrom(pasted)).toEqual(routeFrom(meant));
});

test('an address that others cannot reach is known for one', () => {
  const local = [
    'file:///a.html',
    'http://localhost:4807',
    'http://127.0.0.1',
    'http://[::1]',
    'http://192.168.1.4',
  ];
  const others = ['https://example.com', 'https://localhost.example.com', 'https://10.example.com'];
  expect([...local, ...others].filter((address) => isLocal(new URL(address)))).toEqual(local);
});

test.each([
  ['#seed=x&shape=12x48', 'from 4 to 11'],
  ['#seed=x&edition=99', 'edition'],
  ['#descent=x&shape=5x32', 'cannot be set in a Descent'],
  ['#seed=x&light=harsh', '"light" belongs to a Descent'],
  ['#seed=x&offers=heavy', '"offers" belongs to a Descent'],
  ['#seed=%E2%82', '"seed" is cut off or garbled'],
  ['#seed=', '"seed" is empty'],
  ['#bot=weaver', '"seed" is missing'],
  ['#sead=x', '"sead" is not a known part'],
  ['#seed=x&quirks=heavy', 'like heavy@2'],
  ['#seed=x&rules={"fric', 'not valid JSON'],
  ['#seed=x&seed=y', '"seed" is given twice'],
])('%s is refused', (hash, why) => {
  expect(() => routeFrom(hash)).toThrow(why);
});
