import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt, NOWHERE } from '../../components/fixed-geometry.ts';
import { soundAlignment } from '../../src/insight/brush.ts';
import { comingBites, linksOf, previewOf } from '../../src/insight/foresight.ts';
import { stallOf, surveyChain } from '../../src/insight/survey.ts';
import { advance, beginRun, play } from '../../src/run/run.ts';
import { setupFrom } from '../../src/setup/setup.ts';
import { situationFrom } from '../../src/setup/situation.ts';
import { hashOf } from '../../src/snapshot/snapshot.ts';
import { targetOf } from '../../systems/moves/move.ts';
import helix from '../situations/helix.json';
import allWeave from '../situations/helix-all-weave.json';
import { board } from '../support/board.ts';
import { anyMoves } from '../support/moves.ts';

test.each([
  ['a side neighbour', { 1: '4' }, 4],
  ['the longer of two rows', { 1: '4.66' }, 6],
  ['the cell outside, through the offset', { 0: '.7' }, 1],
  ['the cell inside, back through the offset', { 2: '.0' }, 7],
  ['its own band before another', { 0: '.7', 1: '4', 2: '.2' }, 4],
  ['the nearest weave in its band', { 1: '.....3......5' }, 3],
  ['weave two borders out', { 6: '.........5' }, 7],
])('the brush conducts with %s', (_, cells, alignment) => {
  const { world } = board(cells, { offsets: [2, 1, 0, 0, 0, 0, 0] });
  expect(soundAlignment(world, cellAt(1, 1))).toBe(alignment);
});

test('a preview changes nothing, and is what then happens', () => {
  fc.assert(
    fc.property(fc.nat(), anyMoves, (seed, moves) => {
      const run = beginRun(setupFrom({ seed: String(seed), rules: { openingThread: 50 } }));
      const { world } = run;
      for (const [wait, action] of moves) {
        advance(run, wait);
        const [hash, thread] = [hashOf(world), world.Tunnel.thread];
        const preview = previewOf(world, [action]);
        comingBites(world, 3);
        expect(hashOf(world)).toBe(hash);
        expect(play(run, action)).toBe(preview.refusal);
        expect(thread - world.Tunnel.thread).toBe(preview.refusal ? 0 : preview.cost);
        expect(preview.links).toEqual(
          targetOf(world, action) === NOWHERE ? null : linksOf(world, targetOf(world, action)),
        );
      }
    }),
    { seed: 1, numRuns: 4 },
  );
});

test('torrent is foreseen where it will land, through the seam', () => {
  expect(comingBites(board({ 5: '|', 1: '...0', 3: '0' }).world, 3)).toEqual([cellAt(1, 3)]);
});

test.each([
  ['00000000', {}, { cause: 'dim', charge: 0.4 }],
  ['00001000', {}, { cause: 'split' }],
  ['00000000', { lens: [2, 4] }, { cause: 'frozen' }],
  [`00${'.'.repeat(43)}000`, {}, { cause: 'short', length: 5 }],
  ['', {}, null],
])('%s is not paying', (row, more, stall) => {
  expect(stallOf(board({ 2: row }, more).world, 2)).toEqual(stall);
});

test('the survey gives the best chain’s reach, voices and mismatch', () => {
  const survey = (situation) => surveyChain(beginRun(situationFrom(situation)).world);
  expect(survey(allWeave)).toMatchObject({ chain: { reach: 7, closed: false }, gap: 3, next: cellAt(4, 12) });
  expect(survey(helix)).toMatchObject({ chain: { closed: true }, gap: 0, sings: Array(7).fill(true) });
  const broken = survey({ ...helix, cells: helix.cells.with(5, helix.cells[5].replaceAll('0', '2')) });
  expect(broken).toMatchObject({
    chain: { reach: 6 },
    gap: null,
    next: cellAt(5, 12),
    passes: [true, true, true, true, true, false, true],
  });
});
