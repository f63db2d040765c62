import { streamFrom } from '../../../../components/random.ts';
import { createWorld, type World } from '../../../../components/world.ts';
import { copyInto } from '../../../engine/snapshot/copy.ts';

/** A copy of a world that has all that a player can see of it. It announces no more springs, and has its own dice. */
export function guessAt(world: World): World {
  return guessAgain(createWorld({ ...world, rules: { ...world.rules, weather: false } }), world);
}

/** Brings a guess up to date. */
export function guessAgain(guess: World, world: World): World {
  copyInto(guess, world);
  guess.Tunnel.random = streamFrom('a guess').random;
  return guess;
}
