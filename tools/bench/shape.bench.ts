// What a tick costs in the largest shape, against the standard one.

import { LARGEST_SHAPE, type Shape, STANDARD_SHAPE } from '../../components/geometry.ts';
import { advance, beginRun } from '../../src/index.ts';
import { median } from '../../src/study/statistics.ts';
import { atMost, cpuMs, type Figure } from './measure.ts';

const SEEDS = ['1', '2', '3'];
const TICKS = 1000;
const ROUNDS = 15;

/** CPU microseconds for an unattended tick. */
function tickCost(shape: Shape): number {
  const runs = SEEDS.map((seed) => beginRun({ seed, shape, rules: { dissolutionWeave: 0 } }));
  const ms = cpuMs(() => {
    for (const run of runs) advance(run, TICKS);
  });
  return (1000 * ms) / (SEEDS.length * TICKS);
}

export async function measure(): Promise<Figure[]> {
  const shapes = [STANDARD_SHAPE, { ...LARGEST_SHAPE, torsion: STANDARD_SHAPE.torsion }];
  // Interleaved, so that a busy spell of the machine slows both.
  const rounds = Array.from({ length: ROUNDS }, () => shapes.map(tickCost));
  const ticks = shapes.map((_, side) => median(rounds.map((round) => round[side])));
  const [standard, largest] = shapes.map(({ bands, columns }, side) => ticks[side] / (bands * columns));
  return [
    { name: 'a 7×48 tick', value: `${ticks[0].toFixed(0)} µs` },
    atMost('a cell at 11×64 ÷ at 7×48', largest / standard, 1.3),
  ];
}
