import { draw, drawFrom, streamFrom } from '../../../../components/random.ts';
import type { World } from '../../../../components/world.ts';
import type { Bot } from '../bot.ts';
import { guessAgain, guessAt } from './guess.ts';
import { playOn } from './line.ts';
import { type Choose, turner } from './recipe.ts';
import { ticksToClose } from './reckoning.ts';
import type { Style } from './style.ts';
import { ranked } from './turnings.ts';

const TURNS_TRIED = 5;
/** The ticks that the novice takes over a turn, and the shares that are the wrong one, and that are a column out. */
const NOVICE = { slowness: 8, muddle: 0.25, clumsiness: 0.25 };

/** Tries the likeliest turns on a copy, and takes the one that leaves it best placed. */
function lookingAhead(): Choose {
  let spare: World | undefined;
  return (outlook) => {
    const { world, style } = outlook.board;
    const likeliest = ranked(outlook).slice(0, TURNS_TRIED);
    const staying = world.Tunnel.tick + ticksToClose(outlook);
    const gains = likeliest.map((turning) => {
      spare = spare ? guessAgain(spare, world) : guessAt(world);
      const { ends, won } = playOn(spare, style, { layout: outlook, steps: [], outlook }, turning);
      return (staying - ends + (won ? world.rules.holdTicks : 0)) / (turning.wait + style.patience);
    });
    return likeliest[gains.indexOf(Math.max(...gains))];
  };
}

export function climber(style: Style): Bot {
  return turner(style, lookingAhead());
}

/** The climber, slow and sometimes wrong. */
export function novice(style: Style): Bot {
  const choose = lookingAhead();
  const chooseBadly: Choose = (outlook) => {
    const { seed, Tunnel } = outlook.board.world;
    const stream = streamFrom(`novice of ${seed} at ${Tunnel.tick}`);
    const meant = choose(outlook);
    if (meant.columns === 0) return meant;
    const turning =
      draw(stream) < NOVICE.muddle ? drawFrom(stream, ranked(outlook).slice(0, TURNS_TRIED)) : meant;
    const slip = turning.columns !== 0 && draw(stream) < NOVICE.clumsiness ? drawFrom(stream, [1, -1]) : 0;
    return { ...turning, columns: turning.columns + slip };
  };
  return turner(style, chooseBadly, NOVICE.slowness);
}
