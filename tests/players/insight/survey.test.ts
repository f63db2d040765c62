import '../../../src/modes/modes.ts';
import { expect, test } from 'vitest';
import { cellAt } from '../../../components/geometry.ts';
import { beginRun } from '../../../src/engine/run/run.ts';
import { situationFrom } from '../../../src/modes/puzzle/situation.ts';
import { stallOf, surveyChain } from '../../../src/players/insight/survey.ts';
import helix from '../../situations/helix.json';
import allWeave from '../../situations/helix-all-weave.json';
import { board } from '../../support/board.ts';

test.each([
  ['00000000', {}, { cause: 'dim', charge: expect.closeTo(0.4) }],
  ['00001000', {}, { cause: 'split' }],
  ['00000000', { lens: [2, 4] }, { cause: 'frozen' }],
  [`00${'.'.repeat(43)}000`, {}, { cause: 'short', length: 5 }],
  ['', {}, null],
])('%s is not paying', (row, more, stall) => {
  expect(stallOf(board({ 2: row }, more).world, 2)).toEqual(stall);
});

test('the survey gives the best chain’s reach, voices and mismatch', () => {
  const survey = (situation) => surveyChain(beginRun(situationFrom(situation)).world);
  expect(survey(allWeave)).toMatchObject({
    chain: { reach: 7, closed: false },
    gap: 3,
    next: cellAt(board({}).world, 4, 12),
  });
  expect(survey(helix)).toMatchObject({ chain: { closed: true }, gap: 0, sings: Array(7).fill(true) });
  const broken = survey({ ...helix, cells: helix.cells.with(5, helix.cells[5].replaceAll('0', '2')) });
  expect(broken).toMatchObject({
    chain: { reach: 6 },
    gap: null,
    passes: [true, true, true, true, true, false, true],
  });
});

test.each([1, 2, 3, 4, 5, 6, 7])(
  'under a torsion of %i, plain weave misses by the shorter way round',
  (torsion) => {
    const shape = { bands: 4, columns: 24, torsion };
    const { world } = board({ 0: '0', 1: '0', 2: '0', 3: '0' }, { shape, offsets: [0, 0, 0, torsion] });
    expect(surveyChain(world).gap).toBe(Math.min(torsion, 8 - torsion));
  },
);
