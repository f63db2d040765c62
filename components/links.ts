import { ALIGNMENTS, bandOf, beside, wrap } from './geometry.ts';
import { slip } from './momentum.ts';
import type { Laws } from './ruleset.ts';
import { type Field, Phase } from './stores.ts';
import { reaches } from './threshold.ts';
import { inward } from './topology.ts';
import type { World } from './world.ts';

// Links are worked out on demand and never stored, so they cannot go stale between systems.
// A cell owns two of its four: the one clockwise (its side link) and the one inward.

export const Link = { None: 0, Conductive: 1, Strained: 2, Moire: 3 } as const;
export type Link = (typeof Link)[keyof typeof Link];

/** What a system reads by asking for side links. */
export const SIDE_LINK_FIELDS: readonly Field[] = [
  'Cell.phase',
  'Cell.frozen',
  'Cell.alignment',
  'Band.laws',
];
/** What a system reads by asking for links of both kinds. */
export const LINK_FIELDS: readonly Field[] = [
  ...SIDE_LINK_FIELDS,
  'Band.shift',
  'Band.offset',
  'Band.spin',
  'Band.borderLaws',
];

/** Weave or a vortex, and not frozen: the cells that carry links. */
export function isFabric(world: World, cell: number): boolean {
  return world.Cell.phase[cell] >= Phase.Weave && !world.Cell.frozen[cell];
}

/** The circular distance between two alignments, 0–4. */
export function mismatch(a: number, b: number): number {
  const apart = wrap(a - b, ALIGNMENTS);
  return Math.min(apart, ALIGNMENTS - apart);
}

/** The link from `cell` to the next cell clockwise. */
export function sideLink(world: World, cell: number): Link {
  return linkBetween(world, cell, beside(world, cell, 1), 0, 0, world.Band.laws[bandOf(world, cell)]);
}

export function inwardLink(world: World, cell: number): Link {
  const band = bandOf(world, cell);
  const { offset, borderLaws } = world.Band;
  return linkBetween(
    world,
    cell,
    inward(world, cell),
    offset[band],
    Math.abs(slip(world, band)),
    borderLaws[band],
  );
}

/** The kind of link between two cells, from their mismatch and the slip between them. */
function linkBetween(
  world: World,
  from: number,
  to: number,
  offset: number,
  speed: number,
  laws: Laws,
): Link {
  if (!isFabric(world, from) || !isFabric(world, to)) return Link.None;
  const { phase, alignment } = world.Cell;
  if (phase[from] === Phase.Vortex || phase[to] === Phase.Vortex) return Link.Conductive;
  const apart = mismatch(alignment[from] + offset, alignment[to]);
  if (apart >= laws.moireMismatch || reaches(speed, laws.moireSlip)) return Link.Moire;
  return apart > 0 || reaches(speed, laws.strainSlip) ? Link.Strained : Link.Conductive;
}
