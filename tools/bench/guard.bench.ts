// What the check after each step of a quirk's code costs a tick.
import type { World } from '../../components/world.ts';
import { installQuirk } from '../../src/engine/quirks/installed.ts';
import { genesis } from '../../src/engine/setup/genesis.ts';
import { type SetupOptions, setupFrom } from '../../src/engine/setup/setup.ts';
import { copyInto, copyOf } from '../../src/engine/snapshot/copy.ts';
import { median } from '../../src/study/statistics.ts';
import { derive } from '../../systems/derive.ts';
import { foldQuirks } from '../../systems/quirk-laws.ts';
import { runStep } from '../../systems/system.ts';
import { stepsOfTick, tick } from '../../systems/tick.ts';
import { atMost, type Figure } from './measure.ts';

const TICKS = 50;
const PAIRS = 400;
const BAR = 1.03;

/** `tick`, with no step checked. */
function bareTick(world: World): void {
  world.news.length = 0;
  foldQuirks(world);
  const steps = stepsOfTick(world);
  for (const step of steps) runStep(step, world);
  if (steps.some(({ quirk }) => quirk)) derive(world);
  world.Tunnel.tick++;
}

/** The median ratio over pairs of short games that are played back to back, each way first in turn. */
function costOfChecks(options: Partial<SetupOptions>): number {
  const start = genesis(setupFrom({ seed: 'guard', rules: { dissolutionWeave: 0 }, ...options }));
  const world = copyOf(start);
  function time(step: (world: World) => void): number {
    copyInto(world, start);
    const began = performance.now();
    for (let done = 0; done < TICKS; done++) step(world);
    return performance.now() - began;
  }
  return median(
    Array.from({ length: PAIRS }, (_, pair) =>
      pair % 2 ? time(tick) / time(bareTick) : 1 / (time(bareTick) / time(tick)),
    ),
  );
}

export async function measure(): Promise<Figure[]> {
  const plain = costOfChecks({});
  const acting = costOfChecks({ edition: 2, quirks: { 3: 'dynamo', 4: 'tithe', 5: 'wellspring', 6: 'ivy' } });
  installQuirk({
    name: 'bench',
    law: 'Nothing.',
    glyph: '0',
    fields: { heat: { per: 'cell' } },
    system: { after: 'spin', run() {} },
  });
  return [
    atMost('tick ÷ unchecked tick, with no mod', plain, BAR),
    atMost('the same, with the game’s four acting quirks', acting, BAR),
    { name: 'the same, with a mod’s system', value: costOfChecks({ quirks: { 3: 'bench' } }).toFixed(2) },
  ];
}
