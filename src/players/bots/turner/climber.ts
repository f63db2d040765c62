import { draw, drawFrom, streamFrom } from '../../../../components/random.ts';
import { act } from '../../../../systems/moves/act.ts';
import { tick } from '../../../../systems/tick.ts';
import { ScratchWorld } from '../../../engine/snapshot/scratch.ts';
import { restOf } from '../../insight/rest.ts';
import type { Bot } from '../bot.ts';
import { type Gesture, WAIT_TICKS, WAITING } from './gesture.ts';
import { gesturesOf } from './gestures.ts';
import { layoutThrough } from './layout.ts';
import { type Outlook, outlookOf, ticksToWin } from './outlook.ts';
import { type Choose, turner } from './recipe.ts';
import type { Style } from './style.ts';

const TURNS_TRIED = 5;
/** The ticks that the novice takes over each look at the world, and the share of its turns that are a column out. */
const NOVICE = { slowness: 8, clumsiness: 0.2 };

/** Spends as the recipe does, but tries its likeliest turns on a copy, and takes the one that leaves it best placed. */
function lookingAhead(): Choose {
  const spare = new ScratchWorld();
  function ticksAfter({ world, style, layout }: Outlook, { moves }: Gesture): number {
    const copy = spare.of(world);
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
  return turner(style, (outlook, mind) => {
    const { seed, Tunnel } = outlook.world;
    if (Tunnel.tick % NOVICE.slowness >= WAIT_TICKS) return WAITING;
    const gesture = choose(outlook, mind);
    const [move] = gesture.moves;
    const stream = streamFrom(`novice of ${seed} at ${Tunnel.tick}`);
    if (move?.[0] !== 'turn' || draw(stream) >= NOVICE.clumsiness) return gesture;
    return { ...gesture, moves: [['turn', move[1], move[2] + drawFrom(stream, [1, -1])]] };
  });
}
