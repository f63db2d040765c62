import { draw, drawFrom, streamFrom } from '../../../../components/random.ts';
import type { World } from '../../../../components/world.ts';
import { act } from '../../../../systems/moves/act.ts';
import { tick } from '../../../../systems/tick.ts';
import { restOf } from '../../insight/rest.ts';
import type { Bot } from '../bot.ts';
import { type Gesture, WAIT_TICKS, WAITING } from './gesture.ts';
import { gesturesOf } from './gestures.ts';
import { guessAgain, guessAt } from './guess.ts';
import { layoutThrough } from './layout.ts';
import { type Outlook, outlookOf, ticksToWin } from './outlook.ts';
import { type Choose, turner } from './recipe.ts';
import type { Style } from './style.ts';

const TURNS_TRIED = 5;
/** The ticks that the novice takes over a gesture, and the shares that are the wrong one, and that are a column out. */
const NOVICE = { slowness: 8, muddle: 0.25, clumsiness: 0.25 };

/** Spends as the recipe does, but tries its likeliest turns on a copy, and takes the one that leaves it best placed. */
function lookingAhead(): Choose {
  let spare: World | undefined;
  function ticksAfter({ world, style, layout }: Outlook, { moves }: Gesture): number {
    spare ??= guessAt(world, style.dice);
    const copy = guessAgain(spare, world);
    for (const move of moves) act(copy, move);
    const wait = restOf(copy).ticks || WAIT_TICKS;
    for (let done = 0; done < wait; done++) tick(copy);
    const next = layoutThrough(copy, style, layout.joint);
    const outlook = next && outlookOf(copy, style, next);
    return outlook ? wait + ticksToWin(outlook, outlook.positions, 0) : Infinity;
  }
  return (outlook) => {
    const offered = [...gesturesOf(outlook)].slice(0, TURNS_TRIED);
    if (offered[0].moves[0]?.[0] !== 'turn') return offered[0];
    const ticks = offered.map((gesture) => ticksAfter(outlook, gesture));
    return offered[ticks.indexOf(Math.min(...ticks))];
  };
}

export function climber(style: Style): Bot {
  return turner(style, lookingAhead());
}

/** The climber, slow and sometimes wrong. */
export function novice(style: Style): Bot {
  const choose = lookingAhead();
  let readyAt = 0;
  return turner(style, (outlook, mind) => {
    const { seed, Tunnel } = outlook.world;
    if (Tunnel.tick < readyAt) return WAITING;
    const stream = streamFrom(`novice of ${seed} at ${Tunnel.tick}`);
    const gesture =
      draw(stream) < NOVICE.muddle
        ? drawFrom(stream, [...gesturesOf(outlook)].slice(0, TURNS_TRIED))
        : choose(outlook, mind);
    const [move] = gesture.moves;
    if (move) readyAt = Tunnel.tick + NOVICE.slowness;
    if (move?.[0] !== 'turn' || draw(stream) >= NOVICE.clumsiness) return gesture;
    return { ...gesture, moves: [['turn', move[1], move[2] + drawFrom(stream, [1, -1])]] };
  });
}
