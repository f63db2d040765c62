import type { World } from '../../../components/world.ts';
import type { System } from '../../../systems/system.ts';
import { tick } from '../../../systems/tick.ts';
import { EDITION_NUMBERS } from '../../engine/editions/editions.ts';
import { beginRun } from '../../engine/run/run.ts';
import { setupFrom } from '../../engine/setup/setup.ts';
import { copyOf } from '../../engine/snapshot/copy.ts';
import { letPlay } from '../../players/bots/bot.ts';
import { botNamed } from '../../players/bots/bots.ts';
import { type Change, changesIn } from './changes.ts';
import { BOOKKEEPING } from './interlock.ts';

/** What happens to the others while one system is switched off. */
export interface Influence {
  readonly system: string;
  /** Those whose output changed: on which tick of the trial it first did, and in which fields. */
  readonly moves: readonly {
    readonly system: string;
    readonly tick: number;
    readonly fields: readonly string[];
  }[];
}

export const OFF_TICKS = 30;

/** Games from seeds and not staged boards: one being built, and one left still until its watchers open. */
function worldsInPlay(): World[] {
  return EDITION_NUMBERS.flatMap((edition) =>
    Object.entries({ weaver: 60, parker: 150 }).map(([bot, ticks]) => {
      const run = beginRun(setupFrom({ seed: 'influence', edition, quirks: {} }));
      letPlay(botNamed(bot), run, ticks);
      return run.world;
    }),
  );
}

/** What one system did in one tick. */
interface Output {
  readonly system: string;
  /** The random stream as it found it. */
  readonly dice: number;
  /** By field: where it changed, and by how much. */
  readonly changes: ReadonlyMap<string, string>;
}

/**
 * With `usual`, each system starts from the random state that it had in that run. Otherwise one missing draw would
 * change every later output.
 */
function outputsOf(
  start: World,
  systems: readonly System[],
  off?: System,
  usual?: readonly Output[],
): Output[] {
  const world = copyOf(start);
  const changed = changesIn(world);
  const outputs: Output[] = [];
  for (let done = 0; done < OFF_TICKS; done++) {
    tick(world, systems, (step) => {
      const dice = usual?.[outputs.length]?.dice ?? world.Tunnel.random;
      world.Tunnel.random = dice;
      if (step !== off) step.run(world);
      outputs.push({ system: step.name, dice, changes: amountsOf(changed()) });
    });
  }
  return outputs;
}

/**
 * Records differences and not new values, so that adding the same amount to another starting value counts as the same
 * output.
 */
function amountsOf(changes: readonly Change[]): Map<string, string> {
  const amounts = new Map<string, string>();
  for (const { field, at, before, after } of changes) {
    if (BOOKKEEPING.includes(field.name)) continue;
    const amount =
      typeof before === 'number' && typeof after === 'number' ? Math.round((after - before) * 1e9) : after;
    amounts.set(field.name, `${amounts.get(field.name) ?? ''} ${at}:${amount}`);
  }
  return amounts;
}

export function influenceAmong(systems: readonly System[], worlds = worldsInPlay()): Influence[] {
  const trials = worlds.map((world) => ({ world, usual: outputsOf(world, systems) }));
  return systems.map((off) => {
    const differences = trials.flatMap(({ world, usual }) =>
      outputsOf(world, systems, off, usual)
        .slice(0, usual.length)
        .map(({ system, changes }, index) => {
          const other = usual[index].changes;
          const fields = [...new Set([...changes.keys(), ...other.keys()])];
          const tick = Math.floor(index / systems.length) + 1;
          return { system, tick, fields: fields.filter((field) => changes.get(field) !== other.get(field)) };
        }),
    );
    const soonest = differences.filter(({ fields }) => fields.length > 0).sort((a, b) => a.tick - b.tick);
    const others = systems.filter((other) => other !== off);
    return {
      system: off.name,
      moves: others.flatMap(({ name }) => soonest.find(({ system }) => system === name) ?? []),
    };
  });
}
