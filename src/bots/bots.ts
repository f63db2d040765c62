import { BadInput, quoted } from '../../components/bad-input.ts';
import type { Bot } from './bot.ts';
import { builder, CAREFUL, HASTY } from './builder.ts';
import { farmer, idle, parker, shover } from './simple.ts';

const BOTS: Record<string, () => Bot> = {
  idle,
  farmer,
  shover,
  parker,
  rusher: () => builder(HASTY),
  weaver: () => builder(CAREFUL),
};

export const BOT_NAMES: readonly string[] = Object.keys(BOTS);

/** A fresh bot, for one run. */
export function botNamed(name: string): Bot {
  if (BOT_NAMES.includes(name)) return BOTS[name]();
  throw new BadInput(`there is no bot ${quoted(name)}; there are: ${BOT_NAMES.join(', ')}`);
}
