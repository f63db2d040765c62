import { draw, drawBelow, type Stream } from '../../../../components/random.ts';
import type { World } from '../../../../components/world.ts';
import { closeAndHold } from './close-and-hold.ts';
import { ticksToWin } from './estimate.ts';
import { branch, build, calm, drawGuess, jostle, liftLens, tend } from './ideas.ts';
import { type Guess, routeOf } from './route.ts';
import { type Start, Trial } from './trial.ts';

/** Lines kept after each stride, and ways tried from each. */
const WIDTH = 4;
const TRIES = 7;
const STRIDE_TICKS = 4;

interface Line {
  readonly trial: Trial;
  readonly guess: Guess;
  readonly ticksLeft: number;
}

/** The earliest Octave that a beam search finds by `lastTick`; failing that, its most promising line. */
export function searchForOctave(start: Start, lastTick: number, stream: Stream): Trial {
  const [ending, scratch] = [new Trial(start), new Trial(start)];
  const spare: Trial[] = [];
  let lines: Line[] = [{ trial: new Trial(start), guess: drawGuess(start.world, stream), ticksLeft: 0 }];
  while (lines[0].trial.verdict === 'open' && lines[0].trial.world.Tunnel.tick < lastTick) {
    // An ending that fails is thrown away, or the whole beam would follow it and waste its vortex.
    for (const { trial, guess } of lines) {
      ending.follow(trial);
      closeAndHold(ending, scratch, guess, stream);
      if (ending.verdict === 'won') return ending;
    }
    const next: Line[] = [];
    for (const line of lines.flatMap((each) => Array<Line>(TRIES).fill(each))) {
      const trial = spare.pop() ?? new Trial(start);
      trial.follow(line.trial);
      const guess = rethought(trial.world, line.guess, stream);
      stride(trial, guess, stream);
      const ticksLeft =
        trial.verdict === 'open'
          ? ticksToWin(trial.world, guess)
          : trial.verdict === 'won'
            ? -Infinity
            : Infinity;
      if (next.some((twin) => twin.ticksLeft === ticksLeft)) spare.push(trial);
      else next.push({ trial, guess, ticksLeft });
      next.sort((a, b) => a.ticksLeft - b.ticksLeft);
      spare.push(...next.splice(WIDTH).map((dropped) => dropped.trial));
    }
    spare.push(...lines.map(({ trial }) => trial));
    lines = next;
  }
  return lines[0].trial;
}

function stride(trial: Trial, guess: Guess, stream: Stream): void {
  const chance = (share: number): boolean => draw(stream) < share;
  if (chance(0.1)) liftLens(trial);
  if (chance(0.3)) tend(trial, guess, stream);
  if (chance(0.3)) branch(trial, guess, stream);
  if (chance(0.5)) build(trial, guess, stream);
  if (chance(0.7)) calm(trial);
  const jostleAt = chance(0.15) ? drawBelow(stream, STRIDE_TICKS) : -1;
  for (let ticks = 0; ticks < STRIDE_TICKS; ticks++) {
    if (ticks === jostleAt) jostle(trial, guess, stream);
    trial.wait();
  }
}

/** Usually keeps the guess. Sometimes it keeps only the joint, and sometimes it takes the better of two new guesses. */
function rethought(world: World, old: Guess, stream: Stream): Guess {
  const luck = draw(stream);
  if (luck < 0.5) return old;
  if (luck < 0.7) return { ...drawGuess(world, stream), joint: old.joint };
  const [one, other] = [drawGuess(world, stream), drawGuess(world, stream)];
  return routeOf(world, one).price < routeOf(world, other).price ? one : other;
}
