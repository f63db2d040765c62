import { expect, test } from 'vitest';
import { BadInput } from '../../../components/bad-input.ts';
import { LAW_DIALS, STANDARD_RULES } from '../../../components/ruleset.ts';
import { installQuirk } from '../../../src/engine/quirks/installed.ts';
import { board } from '../../support/board.ts';
import { endOf, everywhere, trialChangedBy } from './trials.ts';

let installed = 0;

function install(bends) {
  const name = `bent-${installed++}`;
  installQuirk({ name, law: 'Bent.', glyph: '~', bends });
  return name;
}

function endsOf(dial) {
  return (dial.kind === 'switch' ? [true, false] : [dial.max, dial.min]).filter(
    (end) => end !== dial.standard,
  );
}

// `legible` bends only the picture, where Dark proves it. `snapLead` tells only between bands, where Crown does.
const RULE_LAWS = Object.entries(LAW_DIALS).filter(([law]) => !['legible', 'snapLead'].includes(law));

test.each(RULE_LAWS)('%s can be bent, and bent in every band it is the rule itself', (law, dial) => {
  for (const value of endsOf(dial)) {
    const quirks = everywhere(install({ [law]: value }));
    const trial = trialChangedBy(quirks);
    if (trial) return expect(endOf(trial, quirks)).toBe(endOf(trial, {}, { [law]: value }));
  }
  expect.fail(`no trial shows a bend of ${law}`);
});

test('a bend holds in its band and on both its borders, and nowhere else', () => {
  const { Band } = board({}, { quirks: { 0: install({ snapGlitch: 4 }) } }).world;
  const usual = STANDARD_RULES.snapGlitch;
  expect(Band.laws.map(({ snapGlitch }) => snapGlitch)).toEqual([4, ...Array(6).fill(usual)]);
  expect(Band.borderLaws.map(({ snapGlitch }) => snapGlitch)).toEqual([4, ...Array(5).fill(usual), 4]);
});

test.each([
  ['weight', (usual) => usual * 3, 10, 10],
  ['weight', (usual) => usual - 0.5, 0.5, 0.1],
  ['weight', (usual) => 1 / (usual - 0.5), 0.5, 10],
  ['arcLength', (usual) => usual - 4, 4, 2],
  ['arcLength', (usual) => usual / 2, 9, 5],
])('%s bent by %s from %d is held to %d', (law, how, usual, held) => {
  const { Band } = board({}, { quirks: { 2: install({ [law]: how }) }, rules: { [law]: usual } }).world;
  expect(Band.laws[2][law]).toBe(held);
});

test.each([
  [(usual) => (2 * usual) / usual, 'must be a number, not NaN'],
  [(usual) => [undefined, 2][usual], 'is missing'],
  [(usual) => [undefined, 'ab'][usual].length, 'throws "TypeError'],
])('a bend that fails on other rules is named: %s', (erosion, fault) => {
  const name = install({ erosion });
  const begin = () => board({}, { quirks: { 2: name }, rules: { erosion: 0 } });
  expect(begin).toThrow(BadInput);
  expect(begin).toThrow(`the quirk "${name}", where erosion is 0: "erosion" ${fault}`);
});
