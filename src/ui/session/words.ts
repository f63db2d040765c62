import { WEAVE_NAMES } from '../../../assets-gen/weave.ts';
import { quirksOf } from '../../../components/band-quirks.ts';
import { bandOf, columnOf } from '../../../components/geometry.ts';
import { Link } from '../../../components/links.ts';
import type { Laws } from '../../../components/ruleset.ts';
import { Phase } from '../../../components/stores.ts';
import { lens, lids, type World, watchers } from '../../../components/world.ts';
import { lookOf } from '../../../systems/render/looks.ts';
import type { FourLinks } from '../../players/insight/foresight.ts';
import type { Stall } from '../../players/insight/survey.ts';

// What the readouts call things, whether shown or spoken.

export const LINK_NAMES: Record<Link, string> = {
  [Link.None]: 'none',
  [Link.Conductive]: 'conductive',
  [Link.Strained]: 'strained',
  [Link.Moire]: 'moiré',
};

/** In the order of `FourLinks`. */
export const SIDES = ['outward', 'clockwise', 'inward', 'counterclockwise'];

export function signed(value: number): string {
  return `${value <= -0.005 ? '−' : '+'}${Math.abs(value).toFixed(2)}`;
}

export function nameMatter(world: World, cell: number): string {
  const { phase, torrent, alignment } = world.Cell;
  // Equal alignments in two bands may be unlike, so weave goes by its pattern.
  if (phase[cell] === Phase.Weave)
    return `${WEAVE_NAMES[lookOf(world, bandOf(world, cell), alignment[cell])]} weave`;
  if (phase[cell] === Phase.Rain) return torrent[cell] ? 'torrent' : 'rain';
  return phase[cell] === Phase.Haze ? 'haze' : 'storm';
}

/** What is on or over a cell, besides its matter. */
export function nameGaze(world: World, cell: number): string {
  if (world.Lens.cell[lens(world)] === cell) return 'Lens';
  if (watchers(world).some((watcher) => world.Watcher.cell[watcher] === cell)) return 'eye';
  if (lids(world).some((lid) => world.Lid.cell[lid] === cell)) return 'shut eye';
  if (world.Tunnel.omen === cell) return 'eye opening';
  return world.Cell.frozen[cell] ? 'frozen' : '';
}

export function nameSlip({ moireSlip, strainSlip, stillShear }: Laws, slip: number): string {
  if (slip >= moireSlip) return 'grinding';
  if (slip >= strainSlip) return 'strained';
  return slip < stillShear ? 'still' : '';
}

export function nameStall(world: World, band: number, stall: Stall): string {
  if (stall.cause === 'dim') return 'needs rain';
  if (stall.cause === 'split') return 'needs combing';
  return stall.cause === 'short'
    ? `${world.Band.laws[band].arcLength - stall.length} too short`
    : stall.cause;
}

export function speakCell(world: World, cell: number, links: FourLinks): string {
  const linked = links.flatMap((link, side) =>
    link === Link.None ? [] : [`${LINK_NAMES[link]} ${SIDES[side]}`],
  );
  const place = `Band ${bandOf(world, cell)}, column ${columnOf(world, cell)}`;
  const charge = `charge ${world.Cell.charge[cell].toFixed(2)}`;
  return `${place}: ${[nameMatter(world, cell), nameGaze(world, cell), charge, ...linked].filter(Boolean).join(', ')}`;
}

/** A band's number, and the glyph of each of its quirks. */
export function labelBand(world: World, band: number): string {
  const glyphs = quirksOf(world, band).map(({ glyph }) => glyph);
  // A longer stack would cover cells. The cell's readout lists them all.
  return [band, ...(glyphs.length > 2 ? [glyphs[0], '+'] : glyphs)].join('');
}
