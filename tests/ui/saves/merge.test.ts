import { expect, test } from 'vitest';
import { recordingOf } from '../../../src/engine/files/recording.ts';
import { advance, play } from '../../../src/engine/run/run.ts';
import { contains, mergeDepths } from '../../../src/ui/saves/merge.ts';
import { beginEndless, shoveUntil } from '../../engine/files/recording-runs.ts';

const at = (tick) => recordingOf(shoveUntil(beginEndless('fork'), tick));

test('a run contains its own past, and not its future or a fork', () => {
  const fork = shoveUntil(beginEndless('fork'), 28);
  play(fork, ['shove', 0, 1]);
  advance(fork, 20);
  expect([contains(at(40), at(30)), contains(at(30), at(30))]).toEqual([true, true]);
  expect([contains(at(28), at(30)), contains(recordingOf(fork), at(30))]).toEqual([false, false]);
});

test('the same moves on another board, or with another result, are another run', () => {
  const earlier = at(110);
  const [[tick, , moves]] = earlier.checks;
  const others = [
    earlier,
    { ...earlier, board: { cells: [] } },
    { ...earlier, checks: [[tick, 'other', moves]] },
  ];
  expect(others.map((other) => contains(at(120), other))).toEqual([true, false, false]);
});

test('of two Descents the deeper stays, and then the quicker', () => {
  const depths = [
    [2, 100],
    [3, 900],
    [3, 800],
    [3, 850],
    [1, 5],
  ].map(([cleared, ticks]) => ({ cleared, ticks }));
  expect(depths.reduce(mergeDepths)).toEqual({ cleared: 3, ticks: 800 });
});
