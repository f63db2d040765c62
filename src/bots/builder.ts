import type { World } from '../../components/world.ts';
import { copyOf } from '../game/copy.ts';
import type { Bot, Hands } from './bot.ts';
import { CHORES, type Mind, type Temper } from './chores.ts';
import { designFor } from './design.ts';
import { steer } from './helm.ts';

/** A bot that plays for the Octave. Each tick it steers, then takes up the first chore that needs it. */
export function builder(temper: Temper): Bot {
  let mind: Mind | undefined;
  const bot = {
    aim: 'reading the tunnel',
    move(world: World, hands: Hands): void {
      mind ??= freshMind(world, temper);
      if (!mind.finishing) steer(world, hands, mind.helm, temper.flickEvery);
      for (const chore of CHORES) {
        const aim = chore(world, hands, mind);
        if (aim === undefined) continue;
        bot.aim = aim;
        return;
      }
    },
  };
  return bot;
}

function freshMind(world: World, temper: Temper): Mind {
  return {
    temper,
    design: designFor(world),
    spare: copyOf(world),
    helm: { flickedAt: 0, coastUntil: 0 },
    plannedAt: 0,
    readyTicks: 0,
    finishing: false,
  };
}
