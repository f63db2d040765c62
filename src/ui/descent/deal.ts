import { type Setup, setupFrom } from '../../engine/setup/setup.ts';
import { dailyDescentOn } from '../../modes/descent/daily.ts';
import { seedName } from '../../players/catalogue/seed-names.ts';
import { modded } from '../mods.ts';

export function dealDescent(): Setup {
  return modded(setupFrom({ seed: seedName(Math.floor(Math.random() * 2 ** 32)), descent: true }));
}

export function dailyDescent(): Setup {
  return setupFrom({ ...dailyDescentOn(new Date()), descent: true });
}
