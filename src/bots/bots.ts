import { BadInput, quoted } from '../../components/bad-input.ts';
import type { Bot } from './bot.ts';
import { builder } from './builder.ts';
import { CAREFUL, HASTY } from './chores.ts';
import { farmer, idle, parker, shover } from './simple.ts';

const BOTS: Record<string, () => Bot> = {
  idle,
  farmer,
  shover,
  parker,
  rusher: () => builder({ chores: HASTY, cellsPerTick: Infinity, spareCells: 0, calm: 0.1 }),
  weaver: () => builder({ chores: CAREFUL, cellsPerTick: 1, spareCells: 2, calm: 0.07 }),
};

export const BOT_NAMES: readonly string[] = Object.keys(BOTS);

/** A fresh bot, for one run. */
export function botNamed(name: string): Bot {
  if (BOT_NAMES.includes(name)) return BOTS[name]();
  throw new BadInput(`there is no bot ${quoted(name)}; there are: ${BOT_NAMES.join(', ')}`);
}
