import { bandOf } from '../../../components/geometry.ts';
import type { Laws, Ruleset } from '../../../components/ruleset.ts';
import { Phase } from '../../../components/stores.ts';
import type { World } from '../../../components/world.ts';

/** Scheduled weather: all haze gathers at one slow rate, and a watcher needs 1,000 still ticks to open. */
export const CLOUD_WEATHER = {
  weather: true,
  hazeGathers: 0.002,
  wetnessSpread: 0,
  compressionGathers: 0,
  glareGathers: 0,
  fray: 0,
  thirst: 0,
  stillTicks: 1000,
} satisfies Partial<Ruleset>;

/** In a row of cells, `a` is haze that turns to rain on tick 1, `b` on tick 2, and so on. */
export const CLOUDS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

export function cloudCharge({ rainCharge, hazeGathers }: Laws, symbol: string): number {
  return Math.max(0, rainCharge - (CLOUDS.indexOf(symbol) + 1) * hazeGathers);
}

export function hasCloudWeather({ weather, hazeGathers, wetnessSpread }: Ruleset): boolean {
  return weather && hazeGathers === CLOUD_WEATHER.hazeGathers && wetnessSpread === 0;
}

/** In how many ticks a cell rains, if it is a cloud and nothing freezes or moves it. */
export function ticksToRain(world: World, cell: number): number | null {
  if (world.Cell.phase[cell] !== Phase.Haze || !hasCloudWeather(world.rules)) return null;
  const { rainCharge, hazeGathers } = world.Band.laws[bandOf(world, cell)];
  const ticks = Math.max(1, Math.round((rainCharge - world.Cell.charge[cell]) / hazeGathers));
  return ticks <= CLOUDS.length ? ticks : null;
}
