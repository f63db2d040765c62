import { BadInput, quoted } from '../../../components/bad-input.ts';
import type { World } from '../../../components/world.ts';
import { CLASSIC } from '../../engine/editions/editions.ts';
import type { Bot, PlayMove } from './bot.ts';
import { builder, CAREFUL, HASTY } from './classic/builder.ts';
import { afreshEachTunnel } from './picks.ts';
import { asNovice } from './planner/novice.ts';
import { planner } from './planner/planner.ts';
import { HEADLONG, LEARNING, ROOF_FIRST, STAIR_FIRST } from './planner/styles.ts';
import { seeker } from './seeker/seeker.ts';
import { farmer, idle, parker, shover } from './simple.ts';

/** A bot that was released with Classic plays it as it always has. */
function byEdition(classic: Bot, later: Bot): Bot {
  let playing = later;
  return {
    get aim(): string {
      return playing.aim;
    },
    move(world: World, hands: PlayMove): void {
      playing = world.edition === CLASSIC ? classic : later;
      playing.move(world, hands);
    },
  };
}

const BOTS: Record<string, () => Bot> = {
  idle,
  farmer,
  shover,
  parker,
  rusher: () => byEdition(builder(HASTY), planner(HEADLONG)),
  weaver: () => byEdition(builder(CAREFUL), planner(ROOF_FIRST)),
  climber: () => planner(STAIR_FIRST),
  novice: () => asNovice(planner(LEARNING)),
  seeker,
};

export const BOT_NAMES: readonly string[] = Object.keys(BOTS);

const installed = new Map<string, () => Bot>();

/** Adds a bot from outside the game, under a name that must be given exactly. */
export function installBot(name: string, make: () => Bot): void {
  installed.set(name, make);
}

/** A fresh bot, for one run. */
export function botNamed(name: string): Bot {
  const plain = name.trim().toLowerCase();
  const make = installed.get(name) ?? (BOT_NAMES.includes(plain) ? BOTS[plain] : undefined);
  if (make) return afreshEachTunnel(make);
  throw new BadInput(`there is no bot ${quoted(name)}; there are: ${BOT_NAMES.join(', ')}`);
}
