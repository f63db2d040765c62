// What the third edition's tick costs against the second's, and what its searches cost in ticks.

import type { World } from '../../components/world.ts';
import type { Edition } from '../../src/engine/editions/editions.ts';
import { beginRun } from '../../src/engine/run/run.ts';
import { genesis } from '../../src/engine/setup/genesis.ts';
import { setupFrom } from '../../src/engine/setup/setup.ts';
import { letPlay } from '../../src/players/bots/bot.ts';
import { botNamed } from '../../src/players/bots/bots.ts';
import { finished } from '../../src/players/bots/turner/search.ts';
import { hintFor } from '../../src/players/bots/turner/seeker.ts';
import { TO_WIN } from '../../src/study/par.ts';
import { median } from '../../src/study/statistics.ts';
import { tick } from '../../systems/tick.ts';
import { atMost, cpuMs, type Figure } from './measure.ts';

const SEEDS = ['1', '2', '3', '4', '5'];
/** About as long as a game. */
const TICKS = 150;
const ROUNDS_A_SEED = 3;

function dealt(edition: Edition, seed: string): World {
  return genesis(setupFrom({ seed, edition }));
}

function tickCost(edition: Edition): number {
  const worlds = SEEDS.map((seed) => dealt(edition, seed));
  const time = cpuMs(() => {
    for (const world of worlds) for (let done = 0; done < TICKS; done++) tick(world);
  });
  return time / worlds.reduce((sum, { Tunnel }) => sum + Tunnel.tick, 0);
}

export async function measure(): Promise<Figure[]> {
  // Interleaved, so that a busy spell of the machine slows them all.
  const rounds = SEEDS.map((seed) => {
    const [run, world] = [beginRun(setupFrom({ seed, edition: 3 })), dealt(3, seed)];
    return {
      par: cpuMs(() => letPlay(botNamed('seeker'), run, TO_WIN)),
      hint: cpuMs(() => finished(hintFor(world))),
      ticks: Array.from({ length: ROUNDS_A_SEED }, () => [tickCost(2), tickCost(3)]),
    };
  });
  const [second, third] = [0, 1].map((side) =>
    median(rounds.flatMap(({ ticks }) => ticks.map((pair) => pair[side]))),
  );
  return [
    { name: 'a third-edition tick', value: `${(1000 * third).toFixed(0)} µs` },
    atMost('÷ a second-edition tick', third / second, 1.2),
    atMost('a par, in ticks', median(rounds.map(({ par }) => par)) / third, 100_000),
    atMost('a hint, in ticks', median(rounds.map(({ hint }) => hint)) / third, 10_000),
  ];
}
