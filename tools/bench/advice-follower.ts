import type { World } from '../../components/world.ts';
import { advance, beginRun, isOver, play } from '../../src/engine/run/run.ts';
import { type SetupOptions, setupFrom } from '../../src/engine/setup/setup.ts';
import { ScratchWorld } from '../../src/engine/snapshot/scratch.ts';
import { adviceFor } from '../../src/players/hints/advice.ts';
import { movesOf, planOf } from '../../src/players/insight/plan.ts';
import type { Due } from '../../src/players/insight/steering.ts';

/**
 * Makes the one gesture that the goal line asks for, on every tick, with the page's own tools and automatic brush.
 * Returns the tunnel as it stands when the game ends, or after `ticks`.
 */
export function follow(options: SetupOptions, ticks: number, advise = adviceFor): World['Tunnel'] {
  const run = beginRun(setupFrom({ ...options }));
  const { Tunnel } = run.world;
  const spare = new ScratchWorld();
  const due: Due[] = [];
  while (!isOver(run) && Tunnel.tick < ticks) {
    const { tool, cells } = advise(run.world);
    if (tool) {
      const plan = planOf(spare, run.world, { tool: tool === 'shove' ? 'match' : tool, cells });
      due.push(...movesOf(plan).map(([wait, move]): Due => [Tunnel.tick + wait, move]));
    }
    for (const [tick, move] of due) if (tick === Tunnel.tick) play(run, move);
    advance(run);
  }
  return Tunnel;
}
