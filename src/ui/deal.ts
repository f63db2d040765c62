import { CATALOGUE, dailySeed } from '../bots/catalogue.ts';
import { type Setup, setupFrom } from '../setup/setup.ts';

// The page deals only worlds that the best bot has won.

export function dealWorld(other: Setup, voices = true): Setup {
  const fresh = CATALOGUE.wins.filter(({ seed }) => seed !== other.seed);
  const { seed } = fresh[Math.floor(Math.random() * fresh.length)];
  return setupFrom({ seed, pool: CATALOGUE.pool, rules: { voices } });
}

export function dailyWorld(): Setup {
  return setupFrom({ seed: dailySeed(new Date()), pool: CATALOGUE.pool });
}
