import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setupFrom } from '../../src/setup/setup.ts';
import { hashOfLink, linkFrom } from '../../src/ui/link.ts';

test('any world’s link leads back to it', () => {
  const options = fc.record(
    {
      seed: fc.string({ unit: 'grapheme', maxLength: 9 }).map((text) => `x${text}`),
      rules: fc.record({ voices: fc.boolean(), friction: fc.constantFrom(0.05, 0.2) }),
      pool: fc.subarray(['heavy', 'glass', 'dark']),
      quirks: fc.constantFrom({}, { 2: 'heavy', 6: 'glass' }),
    },
    { requiredKeys: ['seed'] },
  );
  fc.assert(
    fc.property(options, fc.option(fc.constant('weaver'), { nil: undefined }), (chosen, bot) => {
      const link = { to: 'world', setup: setupFrom(chosen), bot };
      expect(linkFrom(new URL(hashOfLink(link), 'file:///').hash)).toEqual(link);
    }),
    { seed: 1 },
  );
});

test('a standard world’s link is only its seed, and a plus in it is a plus', () => {
  expect(hashOfLink({ to: 'world', setup: setupFrom({ seed: 'velo-taru' }) })).toBe('#seed=velo-taru');
  expect(linkFrom('#seed=a+b').setup.seed).toBe('a+b');
});

test.each([
  ['#seed=%E2%82', '"seed" is cut off or garbled'],
  ['#seed=', '"seed" is empty'],
  ['#bot=weaver', '"seed" is missing'],
  ['#sead=x', '"sead" is not a known part'],
  ['#seed=x&quirks=heavy', 'like heavy@2'],
  ['#seed=x&rules={"fric', 'not valid JSON'],
])('%s is refused', (hash, why) => {
  expect(() => linkFrom(hash)).toThrow(why);
});
