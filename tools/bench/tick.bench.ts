// What a tick costs, how that grows with the run, and what the weaver adds to it.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { advance, beginRun, isOver, play, type Run } from '../../src/engine/run/run.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { botNamed } from '../../src/players/bots/bots.ts';
import { FULL_GAME } from '../../src/study/gates/games.ts';
import { atMost, type Figure } from './measure.ts';

const SEEDS = ['1', '2', '3', '4', '5'];
const ROUNDS = 3;
const LONGER = 10;
/** Linear growth gives `LONGER`, and quadratic its square. */
const GROWTH_BAR = 1.5 * LONGER;
/** A run keeps a check hash every hundred ticks, and nothing else may grow. */
const BYTES_A_TICK_BAR = 8;
const MOVE_BAR = 3;

/** It cannot dissolve, so that it plays every tick that it is asked to. */
function unattended(seed: string): Run {
  return beginRun(setupFrom({ seed, edition: 2, rules: { dissolutionWeave: 0 } }));
}

/** The least CPU time that `work` takes over a few rounds, in seconds. */
function cpuSeconds(work: () => void): number {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1e6;
  });
  return Math.min(...rounds);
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

/** Milliseconds for each move and each tick of the weaver's games. */
function timeWeaver(): { moves: number[]; ticks: number[] } {
  const moves: number[] = [];
  const ticks: number[] = [];
  for (const seed of SEEDS) {
    const run = beginRun(setupFrom({ seed, edition: 2 }));
    const bot = botNamed('weaver');
    while (!isOver(run) && run.world.Tunnel.tick < FULL_GAME) {
      const start = performance.now();
      bot.move(run.world, (action) => play(run, action) === null);
      const moved = performance.now();
      advance(run);
      moves.push(moved - start);
      ticks.push(performance.now() - moved);
    }
  }
  return { moves, ticks };
}

/** The games repeat exactly, so the least time for each step is its cost without the machine's noise. */
function leastOfEach(rounds: readonly number[][]): number[] {
  return rounds[0].map((_, step) => Math.min(...rounds.map((round) => round[step])));
}

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export async function measure(): Promise<Figure[]> {
  const hours = cpuSeconds(() => {
    for (const seed of SEEDS) advance(unattended(seed), FULL_GAME);
  });
  const [short, long] = [1, LONGER].map((times) =>
    cpuSeconds(() => advance(unattended(SEEDS[0]), times * FULL_GAME)),
  );
  const rounds = Array.from({ length: ROUNDS }, timeWeaver);
  const moves = leastOfEach(rounds.map((round) => round.moves));
  const ticks = leastOfEach(rounds.map((round) => round.ticks));
  return [
    { name: 'unattended ticks a second', value: String(Math.round((SEEDS.length * FULL_GAME) / hours)) },
    atMost(`time for ${LONGER * FULL_GAME} ticks ÷ ${FULL_GAME}`, long / short, GROWTH_BAR),
    atMost('heap growth, bytes a tick', heapGrowthPerTick(), BYTES_A_TICK_BAR),
    {
      name: 'ticks a second in the weaver’s games',
      value: String(Math.round((1000 * ticks.length) / total(ticks))),
    },
    atMost('weaver’s mean move ÷ tick', total(moves) / total(ticks), MOVE_BAR),
    { name: 'weaver’s slowest move', value: `${Math.max(...moves).toFixed(1)} ms` },
  ];
}
