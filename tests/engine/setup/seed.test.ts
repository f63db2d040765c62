import { expect, test } from 'vitest';
import { setupFrom } from '../../../src/engine/setup/setup.ts';

test.each([
  'café noir',
  'Café Noir ',
  '\tCAFÉ  NOIR\r\n',
  'cafe\u0301\u00a0noir',
  '\ufeffcafé\u200b noir',
  'ｃａｆé noir',
])('%j is spelt as one seed', (seed) => {
  expect(setupFrom({ seed }).seed).toBe('café noir');
});

test.each(['İstanbul', 'ẞ', '㎒', 'ΟΔΟΣ', '¨x', 'e\u200b\u0301', 'J\u030c', '👨‍👩‍👧'])(
  'spelling %j twice changes nothing more',
  (seed) => {
    const once = setupFrom({ seed }).seed;
    expect(setupFrom({ seed: once }).seed).toBe(once);
  },
);

test.each([
  ['  ', 'is empty'],
  ['x'.repeat(201), 'longer than 200'],
  ['a\u0007', 'cannot be typed'],
])('%j is refused', (seed, why) => {
  expect(() => setupFrom({ seed })).toThrow(why);
});
