import { BadInput, quoted } from '../../../components/bad-input.ts';
import type { Bot } from './bot.ts';
import { renewedEachTunnel } from './picks.ts';
import { asNovice } from './planner/novice.ts';
import { planner } from './planner/planner.ts';
import { HEADLONG, LEARNING, ROOF_FIRST, STAIR_FIRST } from './planner/styles.ts';
import { seeker } from './seeker/seeker.ts';
import { farmer, idle, parker, shover } from './simple/simple.ts';

const BOTS: Record<string, () => Bot> = {
  idle,
  farmer,
  shover,
  parker,
  rusher: () => planner(HEADLONG),
  weaver: () => planner(ROOF_FIRST),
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
  if (make) return renewedEachTunnel(make);
  throw new BadInput(`there is no bot ${quoted(name)}; there are: ${BOT_NAMES.join(', ')}`);
}
