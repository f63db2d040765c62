import { draw, type Stream } from '../../../../components/random.ts';
import { branch, calm, close, jostle, lay, shield } from './ideas.ts';
import { type Guess, type Leg, routeOf } from './route.ts';
import type { Trial } from './trial.ts';

const STEP_TICKS = 3;
const TRIES_A_STEP = 10;

/** Closes the helix and holds it, taking back each step that breaks it to try another. `before` is scratch. */
export function closeAndHold(trial: Trial, before: Trial, guess: Guess, stream: Stream): void {
  if (!close(trial, guess)) return;
  const { world } = trial;
  const chance = (share: number): boolean => draw(stream) < share;
  while (trial.verdict === 'open') {
    before.follow(trial);
    const wanted = world.Tunnel.held > 0 ? world.Tunnel.held + STEP_TICKS : 1;
    // What went wrong when it was only left to run: the next tries mend that ahead of time.
    let lacking: readonly Leg[] = [];
    const bitten: number[] = [];
    for (let tried = 0; world.Tunnel.held < wanted && trial.verdict === 'open'; tried++) {
      if (tried === TRIES_A_STEP) return;
      trial.follow(before);
      const wild = tried > 1;
      if (!wild || chance(0.5)) shield(trial, guess, bitten, stream);
      if (!wild || chance(0.5)) for (const leg of lacking) lay(trial, leg);
      if (wild && chance(0.3)) branch(trial, guess, stream);
      for (let ticks = 0; ticks < STEP_TICKS; ticks++) {
        if (!wild || chance(0.7)) calm(trial);
        if (wild && chance(0.3)) jostle(trial, guess, stream);
        trial.wait();
        if (tried === 0)
          bitten.push(...world.news.filter(({ kind }) => kind === 'bitten').map(({ cell }) => cell));
      }
      if (tried === 0 && world.Tunnel.held < wanted) lacking = routeOf(world, guess).legs;
    }
  }
}
