import { BadInput, quoted } from '../../../components/bad-input.ts';
import type { World } from '../../../components/world.ts';
import type { Verb } from '../../../systems/moves/move.ts';
import type { Bot } from './bot.ts';
import { renewedEachTunnel } from './picks.ts';
import { HEADLONG, planner, ROOF_FIRST, STAIR_FIRST } from './planner/planner.ts';
import { farmer, idle, parker, shover } from './simple/simple.ts';
import { climber, novice } from './turner/climber.ts';
import { turner } from './turner/recipe.ts';
import { searcher } from './turner/seeker.ts';
import { type Style, USUAL_STYLE } from './turner/style.ts';

type Make = (style: Style) => Bot;

/** A bot that plays one way where bands are turned, and another where they are shoved. */
function byRules(turning: Make, shoving: () => Bot): Make {
  return (style) => {
    let bot: Bot | undefined;
    return {
      get aim(): string {
        return bot?.aim ?? 'reading the tunnel';
      },
      move(world: World, playMove): void {
        bot ??= world.rules.turns ? turning(style) : shoving();
        bot.move(world, playMove);
      },
    };
  };
}

const BOTS: Record<string, Make> = {
  idle,
  farmer,
  shover,
  parker,
  rusher: byRules(
    (style) => turner({ ...style, without: [...style.without, 'turn'] }),
    () => planner(HEADLONG),
  ),
  weaver: byRules(turner, () => planner(ROOF_FIRST)),
  climber: byRules(climber, () => planner(STAIR_FIRST)),
  novice: byRules(novice, () => planner(ROOF_FIRST)),
  seeker: byRules(searcher, () => planner(ROOF_FIRST)),
};

export const BOT_NAMES: readonly string[] = Object.keys(BOTS);

const installed = new Map<string, () => Bot>();

/** Adds a bot from outside the game, under a name that must be given exactly. */
export function installBot(name: string, make: () => Bot): void {
  installed.set(name, make);
}

export function installedBots(): string[] {
  return [...installed.keys()];
}

/** A fresh bot, for one run. Moves in `without` are refused it, and those that play by turns plan round them. */
export function botNamed(name: string, without: readonly Verb[] = [], style: Partial<Style> = {}): Bot {
  const plain = name.trim().toLowerCase();
  const own = BOT_NAMES.includes(plain)
    ? () => BOTS[plain]({ ...USUAL_STYLE, ...style, without })
    : undefined;
  const make = installed.get(name) ?? own;
  if (make) return renewedEachTunnel(make, without);
  throw new BadInput(`there is no bot ${quoted(name)}; there are: ${BOT_NAMES.join(', ')}`);
}
