import { bestChain, type Chain } from '../../../components/chain.ts';
import { bandOf, cellAt } from '../../../components/geometry.ts';
import { isFabric } from '../../../components/links.ts';
import { Phase } from '../../../components/stores.ts';
import { cellsOf, longestStretch, stretches } from '../../../components/stretches.ts';
import { inward } from '../../../components/topology.ts';
import { bands, looseVortices, type World } from '../../../components/world.ts';
import { closedChain } from './causes.ts';

/** The border inside `band`, where the best chain stops. */
export interface Gap {
  readonly band: number;
  /**
   * `apart`: it touches nothing in the next band. `unlike`: it touches weave that it does not link to.
   * `twist`: it passes through every band, and only a storm can join its ends.
   */
  readonly why: 'apart' | 'unlike' | 'twist';
}

/** What the best chain lacks to be a helix. */
export interface Lacks {
  readonly chain: readonly number[];
  /** The bands with no run long enough for a voice. */
  readonly silent: readonly number[];
  /** The first, going inward. Null once the chain is closed, or if there is no chain. */
  readonly gap: Gap | null;
  /** Whether no storm is awake. */
  readonly storm: boolean;
}

export function lacksOf(world: World): Lacks {
  const chain = closedChain(world) ?? bestChain(world);
  return {
    chain: chain?.cells ?? [],
    silent: world.rules.voices ? bands(world).filter((band) => isSilent(world, band)) : [],
    gap: chain && !chain.closed ? gapAfter(world, chain) : null,
    storm: looseVortices(world).length === 0,
  };
}

export function isSilent(world: World, band: number): boolean {
  const { voiceCharge, voiceLength } = world.Band.laws[band];
  return longestStretch(world, band, voiceCharge) < voiceLength;
}

/** The cells of every voice. */
export function sungCells(world: World): number[] {
  return bands(world).flatMap((band) =>
    stretches(world, band, 0)
      .filter(({ length }) => length >= world.Band.laws[band].voiceLength)
      .flatMap((voice) => cellsOf(world, voice)),
  );
}

function gapAfter(world: World, { cells, bottom: band, reach }: Chain): Gap {
  const stormy = cells.some((cell) => world.Cell.phase[cell] === Phase.Vortex);
  if (reach === world.shape.bands && !stormy) return { band, why: 'twist' };
  const touches = cells.some((cell) => bandOf(world, cell) === band && isFabric(world, inward(world, cell)));
  return { band, why: touches ? 'unlike' : 'apart' };
}

/** The cheapest way to weave a band's gaps into a voice, leaving alignment aside. */
export interface Mending {
  /** The cells to weave. */
  readonly cells: readonly number[];
  /** In thread. Infinity if there is no room. */
  readonly price: number;
  /** Where the row is already whole, the first cell that is unlike the one before it. */
  readonly split?: number;
}

export function mendingOf(world: World, band: number): Mending {
  const { phase, frozen, alignment } = world.Cell;
  const { voiceLength, weaveCost } = world.Band.laws[band];
  let best: Mending = { cells: [], price: Infinity };
  for (const first of cellsOf(world, { first: cellAt(world, band, 0), length: world.shape.columns })) {
    const row = cellsOf(world, { first, length: voiceLength });
    if (row.some((cell) => frozen[cell] || phase[cell] === Phase.Vortex)) continue;
    const cells = row.filter((cell) => phase[cell] !== Phase.Weave);
    if (cells.length * weaveCost >= best.price) continue;
    const split = cells.length === 0 ? row.find((cell) => alignment[cell] !== alignment[first]) : undefined;
    best = { cells, price: cells.length * weaveCost, split };
  }
  return best;
}
