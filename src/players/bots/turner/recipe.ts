import { wrap } from '../../../../components/geometry.ts';
import type { NewsKind } from '../../../../components/news.ts';
import type { World } from '../../../../components/world.ts';
import { restOf } from '../../insight/rest.ts';
import type { Bot, PlayMove } from '../bot.ts';
import { type Gesture, WAIT_TICKS, WAITING } from './gesture.ts';
import { gesturesOf } from './gestures.ts';
import { type Layout, layoutsOf, layoutThrough } from './layout.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import type { Style } from './style.ts';

/** All that a bot remembers from one tick to the next. A search copies it along with the world. */
export interface Mind {
  style: Style;
  layout?: Layout;
  /** Whether the layout may no longer be the best through its joint. */
  stale: boolean;
  /** The ticks at which it next looks at the world, and next compares all the joints. */
  looksAt: number;
  reviewsAt: number;
}

/** Picks a gesture for the position. */
export type Choose = (outlook: Outlook, mind: Mind) => Gesture;

export const firstGesture: Choose = (outlook) => gesturesOf(outlook).next().value ?? WAITING;

/** With no plan, the Lens may be what is in the way. If it is not planted, this is refused, and the bot waits. */
const LIFTING: Gesture = { moves: [['lens']], why: 'thaw what the Lens holds' };

const REVIEW_TICKS = 16;
/** It keeps its joint unless another is this many ticks better. */
const LOYALTY = 8;
const UPSETS: readonly NewsKind[] = ['storm', 'spent', 'blink', 'eye', 'unravelled'];
/** A bound on the gestures of one tick, in case two undo each other. */
const MOST_GESTURES = 12;

export function freshMind(style: Style): Mind {
  return { style, stale: true, looksAt: 0, reviewsAt: 0 };
}

/** Brings the layout up to date. Undefined if no helix can be planned. */
function reconsider(world: World, mind: Mind): Outlook | undefined {
  const now = world.Tunnel.tick;
  const had = mind.layout;
  if (had && (mind.stale || now >= mind.reviewsAt)) mind.layout = layoutThrough(world, mind.style, had.joint);
  if (now >= mind.reviewsAt || (had && !mind.layout)) {
    const [best] = layoutsOf(world, mind.style);
    if (!mind.layout || (best && best.cost + LOYALTY < mind.layout.cost)) mind.layout = best;
    mind.reviewsAt =
      now + (mind.layout && !mind.style.without.includes('turn') ? REVIEW_TICKS : REVIEW_TICKS / 2);
  }
  mind.stale = false;
  return mind.layout && outlookOf(world, mind.style, mind.layout);
}

/** Makes this tick's gestures, if it is time to look. */
export function takeTurn(world: World, mind: Mind, playMove: PlayMove, choose: Choose = firstGesture): void {
  const upset = world.news.some(({ kind }) => UPSETS.includes(kind));
  if (world.Tunnel.tick < mind.looksAt && !upset) return;
  mind.stale ||= upset;
  for (let made = 0; made < MOST_GESTURES; made++) {
    const outlook = reconsider(world, mind);
    const gesture = outlook ? choose(outlook, mind) : LIFTING;
    if (!make(world, mind, gesture, playMove)) return;
  }
}

/** False if the gesture ends the bot's turn. */
function make(world: World, mind: Mind, { moves }: Gesture, playMove: PlayMove): boolean {
  const made = moves.length > 0 && moves.every(playMove);
  const [move] = moves;
  if (made && move[0] === 'turn') {
    const { positions } = restOf(world);
    mind.stale ||=
      wrap(positions[move[1]] - (mind.layout?.positions[move[1]] ?? 0), world.shape.columns) !== 0;
  }
  mind.looksAt = world.Tunnel.tick + Math.min(WAIT_TICKS, restOf(world).ticks || WAIT_TICKS);
  return made;
}

/** A bot that plans a layout, and works toward it by the gestures that `choose` picks. */
export function turner(style: Style, choose: Choose = firstGesture): Bot {
  const mind = freshMind(style);
  const bot = {
    aim: 'reading the tunnel',
    move(world: World, playMove: PlayMove): void {
      takeTurn(world, mind, playMove, (outlook) => {
        const gesture = choose(outlook, mind);
        if (gesture !== WAITING) bot.aim = `trying to ${gesture.why}`;
        return gesture;
      });
    },
  };
  return bot;
}
