import { draw, drawBelow, type Stream } from '../../../components/random.ts';
import type { World } from '../../../components/world.ts';
import type { Search } from './beam.ts';
import { branch, build, calm, close, drawHunch, drawTurn, jostle, liftLens, tend } from './ideas.ts';
import { ticksToWin } from './promise.ts';
import { type Hunch, routeOf } from './route.ts';
import type { Trial } from './trial.ts';

const STRIDE_TICKS = 4;

/** The search for the Octave in a whole world. */
export function octaveSearch(world: World, stream: Stream): Search<Hunch> {
  return {
    width: 4,
    tries: 6,
    first: drawHunch(world, stream),
    stride,
    worth: (trial, hunch) => -ticksToWin(trial.world, hunch),
  };
}

function stride(trial: Trial, old: Hunch, stream: Stream): Hunch {
  const { world } = trial;
  const chance = (share: number): boolean => draw(stream) < share;
  const hunch = world.Tunnel.held > 0 ? old : rethought(world, old, stream);
  const [closing, calming] = [chance(0.85), chance(0.7)];
  const jostleAt = chance(world.Tunnel.held > 0 ? 0.6 : 0.15) ? drawBelow(stream, STRIDE_TICKS) : -1;
  for (let ticks = 0; ticks < STRIDE_TICKS; ticks++) {
    const closed = world.Tunnel.held > 0 || (closing && close(trial, hunch));
    if (ticks === 0 && !closed) {
      if (chance(0.1)) liftLens(trial);
      if (chance(0.3)) tend(trial, hunch, stream);
      if (chance(0.3)) branch(trial, hunch, stream);
      if (chance(0.5)) build(trial, hunch, stream);
    }
    if (calming && (closed || ticks === 0)) calm(trial);
    if (ticks === jostleAt) jostle(trial, hunch, stream);
    trial.wait();
  }
  return hunch;
}

/** Mostly the same hunch. Sometimes the same joint joined otherwise, and sometimes the better of two new ones. */
function rethought(world: World, old: Hunch, stream: Stream): Hunch {
  const luck = draw(stream);
  if (luck < 0.5) return old;
  if (luck < 0.7) return { ...drawHunch(world, stream), joint: old.joint, side: drawTurn(stream) };
  const [one, other] = [drawHunch(world, stream), drawHunch(world, stream)];
  return routeOf(world, one).price < routeOf(world, other).price ? one : other;
}
