import { FELT } from '../../assets-gen/cloth.ts';
import { ALIGNMENTS, bandOf, wrap } from '../../components/geometry.ts';
import { lawsAt } from '../../components/phases.ts';
import { reaches } from '../../components/threshold.ts';
import type { World } from '../../components/world.ts';

// Each border adds its own offset to an alignment, which a player should never have to reckon. So the eight looks
// are alignments as band 0 would count them: cloth that conducts has one look, and the torsion is one jump at the seam.

function offsetTo(world: World, band: number): number {
  let offset = 0;
  for (let outer = 0; outer < band; outer++) offset += world.Band.offset[outer];
  return offset;
}

/** Which of the eight cloths an alignment is shown as, in a band. */
export function lookOf(world: World, band: number, alignment: number): number {
  return wrap(alignment - offsetTo(world, band), ALIGNMENTS);
}

/** The alignment that has this look in a band. */
export function alignmentFor(world: World, band: number, look: number): number {
  return wrap(look + offsetTo(world, band), ALIGNMENTS);
}

/** The cloth that a cell lets the player see: felt, where the band hides its own. */
export function lookAt(world: World, cell: number): number {
  return lawsAt(world, cell).legible ? lookOf(world, bandOf(world, cell), world.Cell.alignment[cell]) : FELT;
}

export type Vigour = 'dull' | 'singing' | 'paying';

/** Whether weave has the charge to take part in a voice, or in an arc that pays. */
export function vigourOf(world: World, cell: number): Vigour {
  const { arcCharge, voiceCharge } = lawsAt(world, cell);
  const charge = world.Cell.charge[cell];
  if (reaches(charge, arcCharge)) return 'paying';
  return reaches(charge, voiceCharge) ? 'singing' : 'dull';
}
