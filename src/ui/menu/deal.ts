import type { Shape } from '../../../components/geometry.ts';
import { type Edition, LATEST } from '../../engine/editions/editions.ts';
import { type Setup, setupFrom } from '../../engine/setup/setup.ts';
import { dailyDescentOn } from '../../modes/descent/daily.ts';
import type { Light } from '../../modes/descent/third.ts';
import { winsLike } from '../../players/catalogue/catalogue.ts';
import { dailyWorldOn } from '../../players/catalogue/daily.ts';
import { seedName } from '../../players/catalogue/seed-names.ts';
import { modded } from '../browser/mods.ts';

/** What is left out means the full game of the latest edition, in the standard tunnel. */
export interface WorldKind {
  readonly edition?: Edition;
  readonly shape?: Shape;
  readonly voices?: boolean;
}

/** A world other than `other`. Where the catalogue has this kind, it is one that a bot has won. */
export function dealWorld(
  other: Setup | undefined,
  { edition = LATEST, shape, voices = true }: WorldKind = {},
): Setup {
  const anyWorld = setupFrom({ seed: seedName(randomBelow(2 ** 32)), edition, shape, rules: { voices } });
  const proven = winsLike(anyWorld).filter(({ seed }) => seed !== other?.seed);
  return proven.length === 0 ? anyWorld : { ...anyWorld, seed: proven[randomBelow(proven.length)].seed };
}

function randomBelow(limit: number): number {
  return Math.floor(Math.random() * limit);
}

export function dailyWorld(): Setup {
  return setupFrom(dailyWorldOn(new Date()));
}

export function dealDescent(light: Light = 'gentle'): Setup {
  return modded(setupFrom({ seed: seedName(randomBelow(2 ** 32)), descent: { light } }));
}

export function dailyDescent(): Setup {
  return setupFrom({ ...dailyDescentOn(new Date()), descent: true });
}
