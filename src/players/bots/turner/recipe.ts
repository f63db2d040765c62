import { hasHelix } from '../../../../components/chain.ts';
import { NOWHERE } from '../../../../components/geometry.ts';
import { turns, type World } from '../../../../components/world.ts';
import type { Bot } from '../bot.ts';
import { type Board, boardOf } from './board.ts';
import { type Gesture, LIFTING, WAIT_TICKS } from './gesture.ts';
import { type Layout, layoutsOf } from './layout.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { ticksToClose } from './reckoning.ts';
import { reflexOf } from './reflexes.ts';
import { spendsOf } from './spends.ts';
import type { Style } from './style.ts';
import { gestureOf, ranked, type Turning } from './turnings.ts';

/** A bound on the spends of one tick, in case two undo each other. */
const MOST_SPENDS = 24;

/** Makes the spends that a layout calls for, and gives the outlook after them, unless that layout is lost. */
export function spend(
  world: World,
  style: Style,
  layout: Layout,
  make: (gesture: Gesture) => boolean,
): Outlook | undefined {
  for (let made = 0; ; made++) {
    const outlook = outlookOf(boardOf(world, style), layout);
    const gesture = outlook && made < MOST_SPENDS && spendsOf(outlook).next().value;
    if (!gesture || !make(gesture)) return outlook;
  }
}

/** The tick by which all but the storm could be ready, at best. */
export function readyAt({ board: { world, style }, turning, targets, budget, joint }: Outlook): number {
  const eyes = targets.filter(({ cell }) => cell !== joint.cell).length;
  const earning = (budget.price - world.Tunnel.thread) / style.income;
  return world.Tunnel.tick + Math.max(turning + eyes * style.aiming, earning);
}

/** The outlooks through the `count` likeliest joints, and on from a layout in hand, best first. */
export function outlooksOf(board: Board, count: number, had?: Layout): Outlook[] {
  const kept = had && outlookOf(board, had);
  return [kept, ...layoutsOf(board, count, kept?.joint).map((layout) => outlookOf(board, layout))]
    .flatMap((outlook) =>
      outlook ? { outlook, ticks: ticksToClose(outlook) - (outlook === kept ? board.style.loyalty : 0) } : [],
    )
    .sort((a, b) => a.ticks - b.ticks)
    .map(({ outlook }) => outlook);
}

const STIRRING: Gesture = {
  moves: [
    ['turn', 0, -1],
    ['turn', 0, 1],
  ],
  why: 'keep an eye from opening',
};

const REVIEW_TICKS = 9;
export const JOINTS_TRIED = 6;

/** Picks a turn for the position. */
export type Choose = (outlook: Outlook) => Turning;

/** A bot that lays out a helix, spends as the recipe says, and makes the turns that `choose` picks, `slowness` apart. */
export function turner(style: Style, choose: Choose = (outlook) => ranked(outlook)[0], slowness = 0): Bot {
  let layout: Layout | undefined;
  let [looksAt, reviewsAt, ready] = [0, 0, Infinity];
  const bot: Bot & { aim: string } = {
    aim: 'reading the tunnel',
    move(world, playMove): void {
      const { tick, held, omen } = world.Tunnel;
      function make({ moves, why }: Gesture): boolean {
        if (moves.length > 0) bot.aim = `trying to ${why}`;
        return moves.every(playMove);
      }
      const reflex = reflexOf(world, style, layout?.joint, ready);
      if (reflex) make(reflex);
      if (held > 0 || tick < looksAt || turns(world).length > 0) return;
      const board = boardOf(world, style);
      if (tick >= reviewsAt || (layout && !outlookOf(board, layout))) {
        [layout] = outlooksOf(board, JOINTS_TRIED, layout);
        reviewsAt = tick + REVIEW_TICKS;
      }
      const outlook = layout && spend(world, style, layout, make);
      looksAt = tick + WAIT_TICKS;
      if (hasHelix(world)) return;
      if (omen !== NOWHERE && !style.without.includes('turn')) make(STIRRING);
      // With no plan, the Lens may be what is in the way. If it is not planted, this is refused.
      else if (!outlook) make(LIFTING);
      else {
        const turning = choose(outlook);
        ready = readyAt(outlook);
        looksAt = tick + Math.max(turning.wait, turning.columns === 0 ? 0 : slowness);
        make(gestureOf(outlook, turning));
      }
    },
  };
  return bot;
}
