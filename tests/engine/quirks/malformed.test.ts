import { expect, test } from 'vitest';
import { BadInput } from '../../../components/bad-input.ts';
import { installedQuirks, installQuirk } from '../../../src/engine/quirks/installed.ts';

const SOUND = { name: 'odd', law: 'Odd.', glyph: '?', bends: { weight: 2 } };

test.each([
  [{ name: 'Odd One' }, '"name" must be up to 24 lower-case'],
  [{ name: 'heavy' }, '"name" is "heavy", which another quirk already has'],
  [{ name: undefined }, '"name" is missing'],
  [{ law: 'Two\nlines' }, '"law" must be one line'],
  [{ glyph: 'ab' }, '"glyph" must be one character'],
  [{ colour: 'red' }, '"colour" is not a known field'],
  [{ bends: [] }, '"bends" must be an object'],
  [{ bends: {} }, '"bends" must change at least one law'],
  [{ bends: { weight: (usual) => usual } }, '"bends" must change at least one law'],
  [{ bends: { wieght: 2 } }, '"bends.wieght" is not a known field'],
  [{ bends: { holdTicks: 2 } }, '"bends.holdTicks" is not a known field'],
  [{ bends: { weight: undefined } }, '"bends.weight" is missing'],
  [{ bends: { weight: '2' } }, '"bends.weight" must be a number'],
  [{ bends: { weight: 0 } }, '"bends.weight" must be >=0.1'],
  [{ bends: { weight: () => Number.NaN } }, '"bends.weight" must be a number, not NaN'],
  [{ bends: { weight: () => JSON.parse('\n{') } }, '"bends.weight" throws "SyntaxError'],
  [{ bends: { snapGlitch: 2.5 } }, '"bends.snapGlitch" must be a whole number'],
  [{ bends: { grips: 0 } }, '"bends.grips" must be true or false'],
  [{ version: 2 }, '"version" must be text'],
  [{ async onDeal() {} }, '"onDeal" must finish at once'],
  [{ dials: { pace: { standard: 1 } } }, '"dials.pace.kind" is missing'],
  [
    { dials: { pace: { kind: 'count', standard: 9, min: 1, max: 5, about: 'Pace' } } },
    '"dials.pace" must have its',
  ],
  [{ fields: { heat: { per: 'cell', show: { as: 'glow' } } } }, '"fields.heat.show.as" must be ("tint"'],
  [
    { fields: { heat: { per: 'cell', show: { as: 'tint', colour: 'url(x)' } } } },
    '"fields.heat.show.colour" must be a colour',
  ],
])('%o is refused, and not installed', (change, fault) => {
  const before = installedQuirks();
  const install = () => installQuirk({ ...SOUND, ...change }, 'odd.ts');
  expect(install).toThrow(BadInput);
  expect(install).toThrow(`odd.ts: ${fault}`);
  expect(installedQuirks()).toEqual(before);
});
