import { seedName } from '../../bots/seed-names.ts';
import { dailyDescentSeed } from '../../descent/daily.ts';
import { type Setup, setupFrom } from '../../setup/setup.ts';
import { modded } from '../mods.ts';

export function dealDescent(): Setup {
  return modded(setupFrom({ seed: seedName(Math.floor(Math.random() * 2 ** 32)), descent: true }));
}

export function dailyDescent(): Setup {
  return setupFrom({ seed: dailyDescentSeed(new Date()), descent: true });
}
