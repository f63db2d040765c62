import { SHOVE_STEPS } from '../../../components/action.ts';
import { beside } from '../../../components/geometry.ts';
import { draw, drawBelow, drawFrom, type Stream, streamFrom } from '../../../components/random.ts';
import { Phase } from '../../../components/stores.ts';
import { inward, outward } from '../../../components/topology.ts';
import { cells, type World } from '../../../components/world.ts';
import { advance, beginRun, forkRun, play, type Run } from '../../engine/run/run.ts';
import { type TimedAction, untimed } from '../../engine/setup/action.ts';
import { ticksToRain } from '../../engine/setup/clouds.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { ScratchWorld } from '../../engine/snapshot/scratch.ts';
import { PUZZLE_TICKS } from '../../modes/puzzle/goal.ts';
import { nearnessOf, type Standing } from '../../modes/puzzle/judge.ts';
import { letPlay } from '../../players/bots/bot.ts';
import { botNamed } from '../../players/bots/bots.ts';
import { planOf, type Stroke } from '../../players/insight/plan.ts';

// A puzzle is short, and its goal may be anything. So the search alters one thing in a whole try, and plays it out.

interface Try {
  readonly moves: readonly TimedAction[];
  readonly standing: Standing;
  readonly worth: number;
}

/** After this many tries with no gain, the climb starts again from doing nothing. */
const PATIENCE = 150;

/** The earliest win of a puzzle found in `tries` tries, with the least thread and then the fewest moves; or null. */
export function solve(setup: Setup, tries: number): Try | null {
  const stream = streamFrom('solving');
  const start = beginRun(setup);
  const attempt = (moves: readonly TimedAction[], changeAt = -1): Try =>
    playThrough(forkRun(start), moves, changeAt, stream);
  const idle = attempt([]);
  // Where the goal is the Octave, the bot's own game is a good first try.
  const sought = forkRun(start);
  letPlay(botNamed('seeker'), sought, idle.standing.ticks);
  let current = attempt(sought.log);
  let best = current;
  for (let tried = 0, stale = 0; tried < tries; tried++, stale++) {
    if (stale > PATIENCE) [current, stale] = [idle, 0];
    // Squared, since early moves matter most.
    const at = Math.floor(draw(stream) * draw(stream) * (current.standing.ticks + 1));
    const luck = draw(stream);
    const next =
      luck < 0.3
        ? attempt(altered(current.moves, stream))
        : attempt(
            current.moves.filter(([tick]) => luck < 0.8 || tick < at),
            at,
          );
    if (next.worth > current.worth) stale = 0;
    if (next.worth >= current.worth) current = next;
    if (next.worth > best.worth) best = next;
  }
  return best.standing.verdict === 'won' ? best : null;
}

/** Plays `moves` to the verdict, with something new at one tick. */
function playThrough(run: Run, moves: readonly TimedAction[], changeAt: number, stream: Stream): Try {
  const isOpen = (): boolean => run.standing?.verdict === 'open';
  let nearest = 0;
  let liftAt = -1;
  const { limit = PUZZLE_TICKS } = (run.standing as Standing).puzzle;
  for (let now = 0; isOpen(); now++) {
    for (const move of moves) if (move[0] === now && isOpen()) play(run, untimed(move));
    if (now === liftAt) play(run, ['lens']);
    if (now === changeAt)
      do {
        const { actions } = planOf(new ScratchWorld(), run.world, drawStroke(run.world, stream));
        for (const action of actions) if (isOpen()) play(run, action);
        // Freezing often does no good until the thaw, so the two are tried together.
        if (actions[0]?.[0] === 'lens') liftAt = now + 1 + drawBelow(stream, limit);
      } while (draw(stream) < 0.3);
    if (isOpen()) advance(run);
    nearest = Math.max(nearest, nearnessOf(run.standing as Standing) + fullestWeave(run.world) / 20);
  }
  const standing = run.standing as Standing;
  const cost = standing.ticks + standing.thread / 1e3 + run.log.length / 1e6;
  // A loss scores more the longer it lasts. Extra moves are penalised, so that useless ones do not use up the thread.
  const worth =
    standing.verdict === 'won'
      ? 1e6 - cost
      : 1e3 * nearest + standing.ticks - Math.max(0, run.log.length - 6) / 10;
  return { moves: run.log, standing, worth };
}

/** Most goals want charge gathered somewhere, long before any of them shows it. */
function fullestWeave(world: World): number {
  const { phase, charge } = world.Cell;
  return cells(world).reduce(
    (most, cell) => (phase[cell] === Phase.Weave ? Math.max(most, charge[cell]) : most),
    0,
  );
}

/** One move dropped, or one tick's moves made a little earlier or later. */
function altered(moves: readonly TimedAction[], stream: Stream): TimedAction[] {
  const chosen = drawFrom(stream, moves);
  if (draw(stream) < 0.5) return moves.filter((move) => move !== chosen);
  const delay = drawFrom(stream, [-2, -1, 1, 2]);
  return moves.map((move) =>
    move[0] === chosen[0] ? [Math.max(0, move[0] + delay), ...untimed(move)] : move,
  );
}

/** Any of a player's gestures, near something that is not haze. */
function drawStroke(world: World, stream: Stream): Stroke {
  const cell = drawNearMatter(world, stream);
  const turn = drawFrom(stream, [1, -1] as const);
  const row = Array.from({ length: 2 + drawBelow(stream, 8) }, (_, step) => beside(world, cell, turn * step));
  const steering: Stroke = world.rules.turns
    ? { tool: 'turn', cells: [cell], columns: turn * (1 + drawBelow(stream, world.shape.columns / 2)) }
    : { tool: 'shove', cells: [cell], turn, strength: 1 + drawBelow(stream, SHOVE_STEPS) };
  return drawFrom<Stroke>(stream, [
    { tool: 'weave', cells: [cell] },
    { tool: 'weave', cells: [beneath(world, cell, drawBelow(stream, world.shape.bands))] },
    { tool: 'weave', cells: row },
    { tool: 'comb', cells: [cell], turn },
    { tool: 'comb', cells: row },
    { tool: 'lens', cells: [cell] },
    { tool: 'lens', cells: [outward(world, outward(world, cell))] },
    steering,
    steering,
    world.rules.turns ? steering : { tool: 'match', cells: [cell] },
  ]);
}

function beneath(world: World, cell: number, bands: number): number {
  return bands === 0 ? cell : beneath(world, inward(world, cell), bands - 1);
}

/** Each phase is as likely as the others, so one vortex is not lost among a hundred weave. */
function drawNearMatter(world: World, stream: Stream): number {
  const { phase, frozen } = world.Cell;
  const kinds = [Phase.Rain, Phase.Weave, Phase.Weave, Phase.Vortex].map((kind) =>
    cells(world).filter((cell) => phase[cell] === kind),
  );
  const some = [
    ...kinds,
    cells(world).filter((cell) => frozen[cell]),
    cells(world).filter((cell) => ticksToRain(world, cell)),
  ].filter((kind) => kind.length > 0);
  let cell = drawFrom(stream, some.length > 0 ? drawFrom(stream, some) : cells(world));
  while (draw(stream) < 0.6)
    cell = drawFrom(stream, [
      outward(world, cell),
      inward(world, cell),
      beside(world, cell, 1),
      beside(world, cell, -1),
    ]);
  return cell;
}
