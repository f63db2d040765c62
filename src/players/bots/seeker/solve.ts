import { ALIGNMENTS, bandOf, beside, placeOf } from '../../../../components/geometry.ts';
import { draw, drawBelow, drawFrom, type Stream, streamFrom } from '../../../../components/random.ts';
import { Phase } from '../../../../components/stores.ts';
import { inward, outward } from '../../../../components/topology.ts';
import { cells, type World } from '../../../../components/world.ts';
import { type TimedAction, untimed } from '../../../engine/setup/action.ts';
import { ticksToRain } from '../../../engine/setup/clouds.ts';
import { nearnessOf, type Standing } from '../../../modes/puzzle/judge.ts';
import { searchForOctave } from './beam.ts';
import { touching } from './estimate.ts';
import { calm, close, drawGuess, drawTurn, lay, liftLens, shove } from './ideas.ts';
import { type Start, Trial } from './trial.ts';

// A puzzle is short, and its goal may be anything. So the search alters one thing in a whole try, and plays it out.

export interface Solution {
  readonly moves: readonly TimedAction[];
  readonly standing: Standing;
}

interface Try extends Solution {
  readonly worth: number;
}

/** After this many tries with no gain, the climb starts again from doing nothing. */
const PATIENCE = 150;

/** For a puzzle's run: the earliest win found in `tries` tries, with the least thread and then the fewest moves; or null. */
export function solve(start: Start, tries: number, salt = ''): Solution | null {
  const stream = streamFrom(`solving ${salt}`);
  const [origin, trial] = [new Trial(start), new Trial(start)];
  const attempt = (moves: readonly TimedAction[], changeAt = -1): Try => {
    trial.follow(origin);
    return playThrough(trial, moves, changeAt, stream);
  };
  const idle = attempt([]);
  let current = start.world.rules.turns
    ? idle
    : attempt(searchForOctave(start, idle.standing.ticks, stream).moves);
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
function playThrough(trial: Trial, moves: readonly TimedAction[], changeAt: number, stream: Stream): Try {
  let nearest = 0;
  for (let now = trial.world.Tunnel.tick; trial.verdict === 'open'; now++) {
    for (const move of moves) if (move[0] === now) trial.play(untimed(move));
    if (now === changeAt)
      do improvise(trial, stream);
      while (draw(stream) < 0.3);
    trial.wait();
    nearest = Math.max(nearest, nearnessOf(trial.standing as Standing) + fullestWeave(trial.world) / 20);
  }
  const standing = trial.standing as Standing;
  const cost = standing.ticks + standing.thread / 1e3 + trial.moves.length / 1e6;
  // A loss scores more the longer it lasts. Extra moves are penalised, so that useless ones do not use up the thread.
  const worth =
    standing.verdict === 'won'
      ? 1e6 - cost
      : 1e3 * nearest + standing.ticks - Math.max(0, trial.moves.length - 6) / 10;
  return { moves: trial.moves, standing, worth };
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
  const delay = drawTurn(stream) * (1 + drawBelow(stream, 2));
  return moves.map((move) =>
    move[0] === chosen[0] ? [Math.max(0, move[0] + delay), ...untimed(move)] : move,
  );
}

/** Any gesture, near something that is not haze. */
function improvise(trial: Trial, stream: Stream): void {
  const { world } = trial;
  const cell = drawNearMatter(world, stream);
  const turn = drawTurn(stream);
  const row = (length: number): number[] =>
    Array.from({ length }, (_, step) => beside(world, cell, turn * step));
  const alignment = drawAlignment(world, cell, stream);
  drawFrom(stream, [
    () => lay(trial, { cells: [cell], alignment }),
    () => lay(trial, { cells: [cell], alignment }),
    () => lay(trial, { cells: row(2 + drawBelow(stream, 8)), alignment }),
    () => trial.play(['comb', ...placeOf(world, cell), turn]),
    () => trial.play(['lens', ...placeOf(world, cell)]),
    () => trial.play(['lens', ...placeOf(world, outward(world, outward(world, cell)))]),
    () => lay(trial, { cells: [beneath(world, cell, 1 + drawBelow(stream, world.shape.bands))], alignment }),
    () => shove(trial, bandOf(world, cell), turn * draw(stream) * 1.2),
    () => liftLens(trial),
    () => shove(trial, bandOf(world, cell), turn * draw(stream) * 1.2),
    () => shove(trial, drawBelow(stream, world.shape.bands), turn),
    () => calm(trial),
    () => close(trial, drawGuess(world, stream)),
  ])();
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
  while (draw(stream) < 0.6) cell = drawFrom(stream, touching(world, cell));
  return cell;
}

/** One that conducts with some neighbour, if there is any. */
function drawAlignment(world: World, cell: number, stream: Stream): number {
  const { phase, alignment } = world.Cell;
  const { offset } = world.Band;
  const [above, below] = [outward(world, cell), inward(world, cell)];
  const turned = (near: number): number =>
    near === above
      ? offset[bandOf(world, above)]
      : near === below
        ? ALIGNMENTS - offset[bandOf(world, cell)]
        : 0;
  const wishes = touching(world, cell)
    .filter((near) => phase[near] === Phase.Weave)
    .map((near) => (alignment[near] + turned(near)) % ALIGNMENTS);
  return wishes.length > 0 ? drawFrom(stream, wishes) : drawBelow(stream, ALIGNMENTS);
}
