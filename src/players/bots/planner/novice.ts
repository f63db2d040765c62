import type { Action } from '../../../../components/action.ts';
import { beside, cellAt, placeOf, wrap } from '../../../../components/geometry.ts';
import { draw, drawFrom, type Stream, streamFrom } from '../../../../components/random.ts';
import { Phase } from '../../../../components/stores.ts';
import { inward, outward } from '../../../../components/topology.ts';
import { bands, type World } from '../../../../components/world.ts';
import { act } from '../../../../systems/moves/act.ts';
import { copyInto, copyOf } from '../../../engine/snapshot/copy.ts';
import type { Bot, PlayMove } from '../bot.ts';
import { grainOf, row } from '../pieces.ts';

/** Ticks from one gesture to the next, which is also the age of the view that each is made from. */
const SLOWNESS = 2;
/** The share of moves that land a cell off. */
const CLUMSINESS = 0.1;

/** Plays `bot`'s plan as a beginner would: late, one gesture at a time, and with some misplaced moves. */
export function asNovice(bot: Bot): Bot {
  let seen: { view: World; at: number; stream: Stream } | undefined;
  return {
    get aim(): string {
      return bot.aim;
    },
    move(world: World, playMove: PlayMove): void {
      const now = world.Tunnel.tick;
      seen ??= { view: copyOf(world), at: now, stream: streamFrom(`novice of ${world.seed}`) };
      if (now - seen.at < SLOWNESS) return;
      darken(seen.view);
      for (const move of gestureOf(bot, seen.view)) playMove(fumbled(world, move, seen.stream));
      copyInto(seen.view, world);
      seen.at = now;
    },
  };
}

/** Hides what a player cannot see in a Dark band: all its weave gets the commonest alignment and the default charge. */
function darken(view: World): void {
  const { phase, alignment, charge } = view.Cell;
  for (const band of bands(view)) {
    if (view.Band.laws[band].legible) continue;
    const grain = grainOf(view, band);
    for (const cell of row(view, cellAt(view, band, 0), view.shape.columns)) {
      if (phase[cell] !== Phase.Weave) continue;
      alignment[cell] = grain;
      charge[cell] = view.Band.laws[band].wovenCharge;
    }
  }
}

/** The moves that `bot` asks for first, as far as one click or one drag along a band could make them. */
function gestureOf(bot: Bot, view: World): Action[] {
  const moves: Action[] = [];
  const touched = new Set<number>();
  bot.move(view, (move) => {
    const stroke = move[0] === 'weave' || move[0] === 'comb';
    const cell = stroke ? cellAt(view, move[1], move[2]) : undefined;
    const carriesOn =
      cell !== undefined && [-1, 0, 1].some((steps) => touched.has(beside(view, cell, steps)));
    if ((moves.length > 0 && !carriesOn) || act(view, move) !== null) return false;
    if (cell !== undefined) touched.add(cell);
    moves.push(move);
    return true;
  });
  return moves;
}

function fumbled(world: World, move: Action, stream: Stream): Action {
  if (move.length === 1 || draw(stream) >= CLUMSINESS) return move;
  if (move[0] === 'shove')
    return ['shove', wrap(move[1] + drawFrom(stream, [1, -1]), world.shape.bands), move[2]];
  const cell = cellAt(world, move[1], move[2]);
  const near = [beside(world, cell, 1), beside(world, cell, -1), inward(world, cell), outward(world, cell)];
  const place = placeOf(world, drawFrom(stream, near));
  return move.toSpliced(1, 2, ...place) as unknown as Action;
}
