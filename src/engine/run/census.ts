import { shear } from '../../../components/momentum.ts';
import { Phase } from '../../../components/stores.ts';
import { bands, cells, type World, watchers } from '../../../components/world.ts';

/** How much of everything a world holds now. */
export interface Census {
  readonly haze: number;
  readonly rain: number;
  readonly weave: number;
  readonly vortices: number;
  readonly watchers: number;
  readonly frozen: number;
  /** The mean over the bands. */
  readonly shear: number;
}

export function censusOf(world: World): Census {
  const phases = [0, 0, 0, 0];
  let frozen = 0;
  for (const cell of cells(world)) {
    phases[world.Cell.phase[cell]]++;
    frozen += world.Cell.frozen[cell];
  }
  return {
    haze: phases[Phase.Haze],
    rain: phases[Phase.Rain],
    weave: phases[Phase.Weave],
    vortices: phases[Phase.Vortex],
    watchers: watchers(world).length,
    frozen,
    shear: bands(world).reduce((sum, band) => sum + shear(world, band), 0) / world.shape.bands,
  };
}

/** Over a run: five sums of the census, one peak and one count. */
export interface Tally {
  rain: number;
  weave: number;
  vortices: number;
  watchers: number;
  shear: number;
  maxFrozen: number;
  vortexBirths: number;
}

const SUMMED = ['rain', 'weave', 'vortices', 'watchers', 'shear'] as const;

export function emptyTally(): Tally {
  return { rain: 0, weave: 0, vortices: 0, watchers: 0, shear: 0, maxFrozen: 0, vortexBirths: 0 };
}

export function tallyTick(tally: Tally, world: World): void {
  const census = censusOf(world);
  for (const name of SUMMED) tally[name] += census[name];
  tally.maxFrozen = Math.max(tally.maxFrozen, census.frozen);
  for (const { kind } of world.news) if (kind === 'storm') tally.vortexBirths++;
}

/** The tally with its sums turned into means. */
export function meansOf(tally: Tally, ticks: number): Tally {
  const means = { ...tally };
  for (const name of SUMMED) means[name] /= Math.max(1, ticks);
  return means;
}
