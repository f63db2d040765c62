import type { Action, Turn } from '../../../components/action.ts';
import { bandOf, placeOf } from '../../../components/geometry.ts';
import { drawBelow, drawFrom, type Stream, streamFrom } from '../../../components/random.ts';
import { Phase } from '../../../components/stores.ts';
import { cells, type World } from '../../../components/world.ts';
import { act } from '../../../systems/moves/act.ts';
import { tick } from '../../../systems/tick.ts';
import { beginRun } from '../../engine/run/run.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { copyOf } from '../../engine/snapshot/copy.ts';
import { letPlay } from '../../players/bots/bot.ts';
import { botNamed } from '../../players/bots/bots.ts';
import type { Result } from './result.ts';

/** Positions are taken from the weaver's game, between this tick and twice it. */
const MID_GAME = 35;
const RIPPLE_TICKS = 50;
/** A quarter of a drop. Anything less is not counted as a change. */
const VISIBLE_CHARGE = 0.05;
const TURNS: readonly Turn[] = [1, -1];

type Nudge = Extract<Action, { 0: 'comb' | 'turn' }>;

function cellsChanged(a: World, b: World, ownBand: number): number {
  const differs = (cell: number): boolean =>
    a.Cell.phase[cell] !== b.Cell.phase[cell] ||
    a.Cell.alignment[cell] !== b.Cell.alignment[cell] ||
    a.Cell.frozen[cell] !== b.Cell.frozen[cell] ||
    Math.abs(a.Cell.charge[cell] - b.Cell.charge[cell]) >= VISIBLE_CHARGE;
  return cells(a).filter((cell) => bandOf(a, cell) !== ownBand && differs(cell)).length;
}

/** Plays a position on twice, untouched and after one nudge, and compares the other bands. */
function ripple(setup: Setup, choose: (world: World, stream: Stream) => Nudge | undefined): Result {
  const stream = streamFrom(`ripple of ${setup.seed}`);
  const run = beginRun(setup);
  letPlay(botNamed('weaver'), run, MID_GAME + drawBelow(stream, MID_GAME));
  const { world } = run;
  const start = world.Tunnel.tick;
  const nudge = choose(world, stream);
  const nudged = copyOf(world);
  // The bot may just have spent its last thread, and the question is what a comb does.
  nudged.Tunnel.thread = Number.MAX_SAFE_INTEGER;
  if (!nudge || act(nudged, nudge))
    return { passed: false, margin: 0, note: `no such move at tick ${start}` };
  let changed = 0;
  for (let ticks = 0; ticks < RIPPLE_TICKS; ticks++) {
    tick(world);
    tick(nudged);
    changed = Math.max(changed, cellsChanged(world, nudged, nudge[1]));
  }
  return {
    passed: changed > 0,
    margin: changed,
    note: `${nudge.join(' ')} at tick ${start} changed ${changed} cells`,
  };
}

export function combRipples(setup: Setup): Result {
  return ripple(setup, (world, stream) => {
    const woven = cells(world).filter(
      (cell) => world.Cell.phase[cell] === Phase.Weave && !world.Cell.frozen[cell],
    );
    return woven.length > 0
      ? ['comb', ...placeOf(world, drawFrom(stream, woven)), drawFrom(stream, TURNS)]
      : undefined;
  });
}

/** The columns of a turn of up to half a lap, either way. */
export function randomTurn({ shape }: World, stream: Stream): number {
  return drawFrom(stream, TURNS) * (1 + drawBelow(stream, shape.columns >> 1));
}

export function turnRipples(setup: Setup): Result {
  return ripple(setup, (world, stream) => [
    'turn',
    drawBelow(stream, world.shape.bands),
    randomTurn(world, stream),
  ]);
}
