// What a tick costs, and how that grows with the run.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { advance, beginRun, type Run } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { FULL_GAME } from '../../src/study/gates/games.ts';
import { atMost, cpuMs, type Figure } from './measure.ts';

const SEEDS = ['1', '2', '3', '4', '5'];
const ROUNDS = 3;
const LONGER = 10;
/** Linear growth gives `LONGER`, and quadratic its square. */
const GROWTH_BAR = 1.5 * LONGER;
/** A run keeps a check hash every hundred ticks, and nothing else may grow. */
const BYTES_A_TICK_BAR = 8;

/** It cannot dissolve, so that it plays every tick that it is asked to. */
function unattended(seed: string): Run {
  return beginRun(setupFrom({ seed, edition: 2, rules: { dissolutionWeave: 0 } }));
}

/** The least CPU time that `work` takes over a few rounds, in seconds. */
function cpuSeconds(work: () => void): number {
  return Math.min(...Array.from({ length: ROUNDS }, () => cpuMs(work))) / 1000;
}

function heapGrowthPerTick(): number {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  const run = unattended(SEEDS[0]);
  const [early, late] = [FULL_GAME, (LONGER - 1) * FULL_GAME].map((ticks) => {
    advance(run, ticks);
    collect();
    return process.memoryUsage().heapUsed;
  });
  return (late - early) / (run.world.Tunnel.tick - FULL_GAME);
}

export async function measure(): Promise<Figure[]> {
  const hours = cpuSeconds(() => {
    for (const seed of SEEDS) advance(unattended(seed), FULL_GAME);
  });
  const [short, long] = [1, LONGER].map((times) =>
    cpuSeconds(() => advance(unattended(SEEDS[0]), times * FULL_GAME)),
  );
  return [
    { name: 'unattended ticks a second', value: String(Math.round((SEEDS.length * FULL_GAME) / hours)) },
    atMost(`time for ${LONGER * FULL_GAME} ticks ÷ ${FULL_GAME}`, long / short, GROWTH_BAR),
    atMost('heap growth, bytes a tick', heapGrowthPerTick(), BYTES_A_TICK_BAR),
  ];
}
