import { streamFrom } from '../../../../components/random.ts';
import { createWorld, type World } from '../../../../components/world.ts';
import { copyInto } from '../../../engine/snapshot/copy.ts';

/** A copy of a world that shows all that a player can see of it, but will announce other springs and other eyes. */
export function guessAt(world: World, dice: number): World {
  return guessAgain(createWorld({ ...world, seed: `guess ${dice} at ${world.seed}` }), world);
}

/** Brings a guess up to date. */
export function guessAgain(guess: World, world: World): World {
  copyInto(guess, world);
  guess.Tunnel.random = streamFrom(guess.seed).random;
  return guess;
}
