import '../../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { EDITION_NUMBERS, LATEST } from '../../../src/engine/editions/editions.ts';
import { rulesFileOf, setupWithRules } from '../../../src/engine/setup/rules-file.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';
import { board } from '../../support/board.ts';

const onScreen = setupFrom({ seed: 'on screen' });

test('a new game is dealt the latest edition', () => {
  const asked = [{}, { edition: undefined }, { descent: true }];
  expect(asked.map((more) => setupFrom({ seed: 'new', ...more }).edition)).toEqual([LATEST, LATEST, LATEST]);
  expect(LATEST).toBe(Math.max(...EDITION_NUMBERS));
});

test('what was stored with no edition keeps the one that it was written for', () => {
  const editionOf = (file) => setupWithRules(onScreen, file, 'file').edition;
  expect([editionOf({ seed: 'old' }), editionOf({ seed: 'old', descent: true })]).toEqual([1, 2]);
  expect(board({}).setup.edition).toBe(1);
});

test.each(EDITION_NUMBERS)(
  'a rules file names edition %i, and one with no seed leaves it as it is',
  (edition) => {
    const setup = setupFrom({ seed: 'kept', edition, quirks: { 1: 'heavy' }, rules: { friction: 0.2 } });
    expect(rulesFileOf(setup)).toMatchObject({ edition });
    expect(setupWithRules(onScreen, rulesFileOf(setup), 'file')).toEqual(setup);
    expect(setupWithRules(setup, { wear: 0 }, 'file').edition).toBe(edition);
  },
);
