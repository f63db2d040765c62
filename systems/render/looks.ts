import { clamp, mix } from '../../assets-gen/curves.ts';
import { VIGOURS } from '../../assets-gen/palette.ts';
import { FELT } from '../../assets-gen/weave.ts';
import { ALIGNMENTS, bandOf, wrap } from '../../components/geometry.ts';
import { lawsAt } from '../../components/phases.ts';
import { Phase } from '../../components/stores.ts';
import { cellsOf, meanCharge, type Stretch, stretchAt, stretches } from '../../components/stretches.ts';
import { reaches } from '../../components/threshold.ts';
import { bands, cells, type World } from '../../components/world.ts';

// Each border adds its own offset to an alignment, which a player should never have to reckon. So the eight looks
// are alignments as band 0 would count them: weave that conducts has one look, and the torsion is one jump at the seam.

function offsetTo(world: World, band: number): number {
  let offset = 0;
  for (let outer = 0; outer < band; outer++) offset += world.Band.offset[outer];
  return offset;
}

/** Which of the eight weaves an alignment is shown as, in a band. */
export function lookOf(world: World, band: number, alignment: number): number {
  return wrap(alignment - offsetTo(world, band), ALIGNMENTS);
}

/** The alignment that has this look in a band. */
export function alignmentFor(world: World, band: number, look: number): number {
  return wrap(look + offsetTo(world, band), ALIGNMENTS);
}

/** The weave that a cell lets the player see: felt, where the band hides its own. */
export function lookAt(world: World, cell: number): number {
  return lawsAt(world, cell).legible ? lookOf(world, bandOf(world, cell), world.Cell.alignment[cell]) : FELT;
}

export type Vigour = 'dull' | 'singing' | 'paying';

/** The charge that counts toward singing and paying. */
function chargeOn(world: World, cell: number, run: Stretch | undefined): number {
  return run && lawsAt(world, cell).wholeArcs ? meanCharge(world, run) : world.Cell.charge[cell];
}

/** Whether weave lies in a run that is long enough to sing or to pay, and has the charge to. */
export function vigourOf(world: World, cell: number, run = stretchAt(world, cell)): Vigour {
  const { arcCharge, arcLength, voiceCharge, voiceLength } = lawsAt(world, cell);
  const [charge, length] = [chargeOn(world, cell, run), run?.length ?? 0];
  if (length >= arcLength && reaches(charge, arcCharge)) return 'paying';
  return length >= voiceLength && reaches(charge, voiceCharge) ? 'singing' : 'dull';
}

/** Writes each cell's charge as it is to be shown: weave's leaps from one vigour to the next, and creeps within each. */
export function showCharges(world: World, shown: Float32Array): void {
  const { charge, phase } = world.Cell;
  for (const cell of cells(world)) {
    const dry = phase[cell] < Phase.Weave && !world.rules.drizzle;
    shown[cell] = dry ? 0 : charge[cell] * (phase[cell] === Phase.Weave ? VIGOURS.dull.to : 1);
  }
  for (const run of bands(world).flatMap((band) => stretches(world, band, 0))) {
    const { voiceCharge, arcCharge } = lawsAt(world, run.first);
    for (const cell of cellsOf(world, run)) {
      const vigour = vigourOf(world, cell, run);
      const [least, most] =
        vigour === 'singing' ? [voiceCharge, arcCharge] : [vigour === 'dull' ? 0 : arcCharge, 1];
      const share = clamp((charge[cell] - least) / (most - least || 1));
      shown[cell] = mix(VIGOURS[vigour].from, VIGOURS[vigour].to, share);
    }
  }
}
