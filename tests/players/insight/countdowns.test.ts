import { expect, test } from 'vitest';
import { bandOf, cellAt } from '../../../components/geometry.ts';
import { advance } from '../../../src/engine/run/run.ts';
import { ScratchWorld } from '../../../src/engine/snapshot/scratch.ts';
import { whySplit } from '../../../src/players/insight/causes.ts';
import { cascadeOf, comingTo, snapsOf } from '../../../src/players/insight/countdowns.ts';
import { becomeWeave } from '../../../systems/phase-changes.ts';
import { after, thirdBoard } from '../../support/board.ts';

const spare = new ScratchWorld();

test('each strike is counted down to the tick on which it comes', () => {
  const springs = [
    { band: 0, column: 2 },
    { band: 0, column: 20 },
  ];
  const run = thirdBoard({ 2: '..0', 4: `${'.'.repeat(21)}@` }, { springs, watchers: [[4, 20]] });
  const { strikes } = comingTo(spare, run.world);
  expect(strikes.map(({ kind }) => kind).sort()).toEqual(['blink', 'storm', 'wake']);
  const { cell, ticksLeft } = strikes.find(({ kind }) => kind === 'storm');
  advance(run, ticksLeft);
  expect(run.world.news).toContainEqual(expect.objectContaining({ kind: 'storm', cell }));
});

test('the income foreseen is what the next twelve ticks earn', () => {
  const run = thirdBoard({ 2: '00000000' }, { springs: [{ band: 0, column: 2 }] });
  const { income } = comingTo(spare, run.world);
  advance(run, 12);
  expect(income).toBeGreaterThan(0);
  expect(income).toBe(run.world.Tunnel.earned);
});

test('a cascade is counted to its end', () => {
  const run = thirdBoard(
    { 1: '000000000', 2: '2222222', 3: '22222', 4: '222' },
    { offsets: [0, 0, 0, 0, 0, 0, 3] },
  );
  const counts = [...snapsOf(run.world), ...cascadeOf(spare, run.world)];
  expect(counts.map(({ loser }) => bandOf(run.world, loser.first))).toEqual([2, 3, 4]);
  expect([after(run, counts[2].ticksLeft - 1)[4], after(run, 1)[4]]).toEqual(['222', '000']);
});

test('a row that a snap has parted is put down to the snap, wherever in the run the break is', () => {
  const run = thirdBoard({ 1: '222222222', 2: '00000' }, { offsets: [0, 0, 0, 0, 0, 0, 3] });
  advance(run, run.world.rules.snapGlitch);
  const [last, next] = [4, 5].map((column) => cellAt(run.world, 2, column));
  // The cell beside it keeps the pattern that the run had.
  becomeWeave(run.world, next, 0.5, 0);
  expect(whySplit(run.world, [last, next])).toEqual({ kind: 'snap', cell: last });
});
