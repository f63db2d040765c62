// What shapes cost: a tick against the first release, which knew one shape, and the largest shape against the standard.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { LARGEST_SHAPE, type Shape, STANDARD_SHAPE } from '../../components/geometry.ts';
import type * as Library from '../../src/index.ts';
import { atMost, type Figure, median } from './measure.ts';
import { RELEASE, releaseFolder } from './release.ts';

const SEEDS = ['1', '2', '3'];
const TICKS = 1000;
const ROUNDS = 15;

function libraryIn(folder: string): Promise<typeof Library> {
  return import(/* @vite-ignore */ pathToFileURL(resolve(folder, 'dist/index.js')).href);
}

/** CPU microseconds for an unattended Classic tick. */
function tickCost({ advance, beginRun }: typeof Library, more: { shape?: Shape } = {}): number {
  const runs = SEEDS.map((seed) => beginRun({ seed, rules: { dissolutionWeave: 0 }, ...more }));
  const start = process.cpuUsage();
  for (const run of runs) advance(run, TICKS);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / (SEEDS.length * TICKS);
}

export async function measure(): Promise<Figure[]> {
  const [released, current] = await Promise.all([releaseFolder(), '.'].map(libraryIn));
  const largest = { ...LARGEST_SHAPE, torsion: STANDARD_SHAPE.torsion };
  // Interleaved, so that the machine's moods fall on all three alike.
  const rounds = Array.from({ length: ROUNDS }, () => [
    tickCost(released),
    tickCost(current),
    tickCost(current, { shape: largest }),
  ]);
  const [then, now, large] = [0, 1, 2].map((side) => median(rounds.map((round) => round[side])));
  const cellsIn = ({ bands, columns }: Shape): number => bands * columns;
  return [
    { name: 'a 7×48 tick', value: `${now.toFixed(0)} µs` },
    atMost(`a 7×48 tick ÷ ${RELEASE}’s`, now / then, 1.15),
    atMost('a cell at 11×64 ÷ at 7×48', large / cellsIn(largest) / (now / cellsIn(STANDARD_SHAPE)), 1.3),
  ];
}
