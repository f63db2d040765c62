import type { World } from '../../../../components/world.ts';
import { copyOf } from '../../../engine/snapshot/copy.ts';
import type { Bot, PlayMove } from '../bot.ts';
import { awaitCalm, combStrays, layStair, plan, saveForStair, scour, weaveRoof } from './cloth-chores.ts';
import { designFor } from './design.ts';
import { steer } from './helm.ts';
import { type Mind, parked, type Temper } from './mind.ts';
import { awaitMoment, finish, growStorm, parkStorm, sowEarly } from './storm-chores.ts';

const GROUNDWORK = [finish, scour, parkStorm, weaveRoof, combStrays, awaitCalm, plan];

/** A cell a tick, arcs with room to spare, and no storm until all else is ready. */
export const CAREFUL: Temper = {
  chores: [...GROUNDWORK, layStair, growStorm, awaitMoment],
  cellsPerTick: 1,
  spareCells: 2,
  calm: 0.07,
};

/** The storm first, then the least stair that counts, all in one tick. */
export const HASTY: Temper = {
  chores: [...GROUNDWORK, sowEarly, saveForStair, layStair, growStorm, awaitMoment],
  cellsPerTick: Infinity,
  spareCells: 0,
  calm: 0.1,
};

/** Least ticks between flicks at the eyes. Each wears the cloth, so it hurries only once a storm is ready. */
const AT_EASE = 30;
const VIGILANT = 4;

/** A bot that plays for the Octave. Each tick it steers, then takes up the first chore that needs it. */
export function builder(temper: Temper): Bot {
  let mind: Mind | undefined;
  const bot = {
    aim: 'reading the tunnel',
    move(world: World, hands: PlayMove): void {
      mind ??= freshMind(world, temper);
      if (world.Tunnel.tick > mind.finishUntil) {
        steer(world, hands, mind.helm, parked(world) === undefined ? AT_EASE : VIGILANT);
      }
      for (const chore of temper.chores) {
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
    failures: 0,
    scourUntil: -1,
    finishUntil: -1,
  };
}
