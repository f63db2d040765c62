import { draw, type Stream } from '../../../components/random.ts';
import { calm, close, jostle, lay } from './ideas.ts';
import { type Hunch, type Leg, routeOf } from './route.ts';
import type { Trial } from './trial.ts';

const STEP_TICKS = 2;
const TRIES_A_STEP = 10;

/** Closes the helix and holds it, taking back each step that breaks it to try another. `before` is scratch. */
export function finale(trial: Trial, before: Trial, hunch: Hunch, stream: Stream): void {
  if (!close(trial, hunch)) return;
  const { Tunnel } = trial.world;
  while (trial.verdict === 'open') {
    before.follow(trial);
    const wanted = Tunnel.held > 0 ? Tunnel.held + STEP_TICKS : 1;
    let lacking: readonly Leg[] = [];
    for (let tried = 0; Tunnel.held < wanted && trial.verdict === 'open'; tried++) {
      if (tried === TRIES_A_STEP) return;
      trial.follow(before);
      // Weave now what the broken future lacked, or else steer another way.
      if (tried % 3 === 1) for (const leg of lacking) lay(trial, leg);
      for (let ticks = 0; ticks < STEP_TICKS; ticks++) {
        if (tried < 2 || draw(stream) < 0.6) calm(trial);
        if (tried >= 2 && draw(stream) < 0.6) jostle(trial, hunch, stream);
        trial.wait();
      }
      if (Tunnel.held < wanted && tried % 3 === 0) lacking = routeOf(trial.world, hunch).legs;
    }
  }
}
