import { bandOf } from '../../../../components/geometry.ts';
import { ticksToTurn } from '../../../../components/turns.ts';
import { bands, type World } from '../../../../components/world.ts';
import { type Gesture, WAIT_TICKS, WAITING } from './gesture.ts';
import type { Outlook } from './outlook.ts';
import { ticksToClose } from './reckoning.ts';
import { skyAfter } from './targets.ts';

/** A turn, or with no columns a wait, and the reckoning of the game if it is made. */
export interface Turning {
  readonly band: number;
  readonly columns: number;
  readonly wait: number;
  readonly ticks: number;
}

/** No band is turned for longer at a time than a plain one takes over twenty columns. */
export function longestTurn({ rules }: World): number {
  return 20 * rules.turnTicks;
}

/** Waiting, and each turn that is reckoned better than one a column longer or shorter. */
export function turningsOf(outlook: Outlook): Turning[] {
  const { world, style } = outlook.board;
  const staying = ticksToClose(outlook);
  const found = [{ band: 0, columns: 0, wait: WAIT_TICKS, ticks: ticksToClose(outlook, 0, 0, WAIT_TICKS) }];
  for (const band of style.without.includes('turn') ? [] : bands(world)) {
    for (const way of [1, -1]) {
      let [last, falling] = [{ band, columns: 0, wait: 0, ticks: staying }, false];
      for (let columns = way; Math.abs(columns) < world.shape.columns; columns += way) {
        const wait = ticksToTurn(world, band, columns);
        if (wait > longestTurn(world) || wait > ticksToTurn(world, band, columns - way * world.shape.columns))
          break;
        const next = { band, columns, wait, ticks: ticksToClose(outlook, band, columns, wait) };
        if (falling && next.ticks >= last.ticks) found.push(last);
        falling = next.ticks < last.ticks;
        last = next;
      }
      if (falling) found.push(last);
    }
  }
  return found;
}

/** The recipe's order: the turns that gain, quickest gain first, and then waiting, and then the rest. */
export function ranked(outlook: Outlook): Turning[] {
  const staying = ticksToClose(outlook);
  const gain = ({ columns, wait, ticks }: Turning): number =>
    columns === 0 ? 0 : (staying - ticks) / (wait + outlook.board.style.patience);
  return turningsOf(outlook).sort((a, b) => gain(b) - gain(a));
}

export function gestureOf(outlook: Outlook, { band, columns, wait }: Turning): Gesture {
  return columns === 0
    ? WAITING
    : { moves: [['turn', band, columns]], why: whyTurn(outlook, band, columns, wait) };
}

/** The first thing that a turn does and staying would not. */
function whyTurn(outlook: Outlook, band: number, columns: number, wait: number): string {
  const { board, joint, needed, sky, lids } = outlook;
  const changed = skyAfter(board, sky, band, columns, wait).flows.flatMap(({ landing, from }, index) =>
    landing?.cell === sky.flows[index].landing?.cell
      ? []
      : { before: sky.flows[index].landing, landing, from },
  );
  for (const { landing, from } of changed) {
    if (!landing || (landing.torrent && !landing.shuts)) continue;
    const fall = from > wait ? `the fall that starts in ${from}` : 'a fall';
    const under = bandOf(board.world, landing.cell);
    if (landing.shuts && outlook.targets.some(({ cell }) => cell === landing.cell))
      return `bring ${fall} to the eye in band ${under}`;
    if (landing.cell === joint.cell)
      return `bring ${fall} to the end of band ${under}'s voice, where it can make a storm`;
    if (needed[landing.cell])
      return `${lids.some((lid) => lid.band === under) ? 'keep the eye shut with' : 'catch'} ${fall} in band ${under}`;
  }
  return changed.some(({ before }) => before?.torrent && needed[before.cell])
    ? 'keep torrent off the weave'
    : 'line it up for the loop';
}
