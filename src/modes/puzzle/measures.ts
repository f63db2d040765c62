import { type Chain, chainsThrough, hasVoice } from '../../../components/chain.ts';
import { cellAt } from '../../../components/geometry.ts';
import { shear, slip } from '../../../components/momentum.ts';
import type { News, NewsKind } from '../../../components/news.ts';
import { Phase } from '../../../components/stores.ts';
import { longestStretch } from '../../../components/stretches.ts';
import { bands, cells, type World, watchers } from '../../../components/world.ts';
import type { Scope } from './goal.ts';

export interface Measure {
  /** What the screen calls it. */
  readonly name: string;
  /** The finest place that it can be narrowed to. */
  readonly scope: 'cells' | 'band' | 'none';
  /** Its value now, from its value `before` and the news since. */
  read(world: World, scope: Scope, before: number, news: readonly News[]): number;
}

/** The cells that a scope takes in. */
export function cellsIn(world: World, { band, column, length = 1 }: Scope): readonly number[] {
  if (band === undefined) return cells(world);
  const count = column === undefined ? world.shape.columns : length;
  return Array.from({ length: count }, (_, step) => cellAt(world, band, (column ?? 0) + step));
}

/** Counts one kind of news since the start. */
function event(kind: NewsKind, name: string, scope: Measure['scope'] = 'cells'): Measure {
  return {
    name,
    scope,
    read: (world, place, before, news) =>
      before + news.filter((item) => item.kind === kind && cellsIn(world, place).includes(item.cell)).length,
  };
}

function cellCount(name: string, counts: (world: World, cell: number) => boolean): Measure {
  return {
    name,
    scope: 'cells',
    read: (world, scope) => cellsIn(world, scope).filter((cell) => counts(world, cell)).length,
  };
}

/** The highest of the bands in scope. */
function bestBand(name: string, value: (world: World, band: number) => number): Measure {
  return {
    name,
    scope: 'band',
    read: (world, { band }) =>
      Math.max(...(band === undefined ? bands(world) : [band]).map((each) => value(world, each))),
  };
}

/** The highest of the chains that pass through the scope. */
function bestChain(name: string, value: (chain: Chain, world: World, scope: Scope) => number): Measure {
  return {
    name,
    scope: 'cells',
    read: (world, scope) =>
      Math.max(0, ...chainsThrough(world, cellsIn(world, scope)).map((chain) => value(chain, world, scope))),
  };
}

function whole(name: string, read: (world: World) => number): Measure {
  return { name, scope: 'none', read };
}

function fabricCharge({ Cell }: World, cell: number): number {
  return Cell.phase[cell] >= Phase.Weave ? Cell.charge[cell] : 0;
}

/** All that a goal can ask about. */
export const MEASURES = {
  woven: event('woven', 'Cells woven'),
  caught: event('caught', 'Drops caught'),
  combed: event('combed', 'Combs'),
  shoved: event('shoved', 'Shoves', 'band'),
  lens: event('lens', 'Moves of the Lens'),
  fed: event('fed', 'Drops landed'),
  bitten: event('bitten', 'Torrent bites'),
  settled: event('settled', 'Drops settled as weave'),
  unravelled: event('unravelled', 'Cells unravelled'),
  raised: event('storm', 'Storms raised'),
  spent: event('spent', 'Storms spent'),
  arc: event('arc', 'Arc payments', 'band'),
  ring: event('ring', 'Ring payments', 'band'),
  snap: event('snap', 'Links snapped'),
  opened: event('eye', 'Eyes opened'),
  closed: event('blink', 'Eyes closed'),

  weave: cellCount('Weave', ({ Cell }, cell) => Cell.phase[cell] === Phase.Weave),
  storms: cellCount('Storms', ({ Cell }, cell) => Cell.phase[cell] === Phase.Vortex),
  rain: cellCount('Drops falling', ({ Cell }, cell) => Cell.phase[cell] === Phase.Rain),
  torrent: cellCount('Torrents', ({ Cell }, cell) => Cell.torrent[cell] === 1),
  frozen: cellCount('Frozen cells', ({ Cell }, cell) => Cell.frozen[cell] === 1),
  eyes: {
    name: 'Open eyes',
    scope: 'cells',
    read: (world, scope) =>
      watchers(world).filter((watcher) => cellsIn(world, scope).includes(world.Watcher.cell[watcher])).length,
  },
  charge: {
    name: 'Charge',
    scope: 'cells',
    read: (world, scope) => Math.min(...cellsIn(world, scope).map((cell) => fabricCharge(world, cell))),
  },

  row: bestBand('Cells conducting in a row', (world, band) => longestStretch(world, band, 0)),
  shear: bestBand('Shear', shear),
  slip: bestBand('Slip', (world, band) => Math.abs(slip(world, band))),

  joined: bestChain('Ends joined', (chain, world, { to }) =>
    Number(to !== undefined && chain.cells.includes(cellAt(world, ...to))),
  ),
  span: bestChain('Bands on one chain', (chain) => chain.reach),
  voices: bestChain(
    'Voices on one chain',
    (chain, world) => bands(world).filter((band) => hasVoice(world, chain, band)).length,
  ),
  loop: bestChain('Chain closed', (chain) => Number(chain.closed)),

  held: whole('Hold', ({ Tunnel }) => Tunnel.held),
  octave: whole('The Octave', ({ Tunnel }) => Number(Tunnel.outcome === 'octave')),
  earned: whole('Thread earned', ({ Tunnel }) => Tunnel.earned),
  thread: whole('Thread in hand', ({ Tunnel }) => Tunnel.thread),
  tick: whole('Ticks', ({ Tunnel }) => Tunnel.tick),
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;
