import { chainsThrough, voicesOn } from '../components/chain.ts';
import { bandOf, beside } from '../components/geometry.ts';
import { lawsAt } from '../components/phases.ts';
import { Phase } from '../components/stores.ts';
import type { Stretch } from '../components/stretches.ts';
import { inward, outward } from '../components/topology.ts';
import type { World } from '../components/world.ts';

/** The thread that an arc pays, on a tick when it has the charge to. */
export function payOf(world: World, arc: Stretch): number {
  const { arcLength, arcYield, ringYield, wholeArcs, resonance } = world.Band.laws[bandOf(world, arc.first)];
  const lengths = wholeArcs ? arc.length / arcLength : Math.floor(arc.length / arcLength);
  const ring = arc.length === world.shape.columns ? ringYield : 1;
  const joint = touchesVortex(world, arc) ? world.rules.jointYield : 1;
  const chorus = resonance > 0 ? 1 + resonance * otherVoices(world, arc) : 1;
  return Math.round(lengths * arcYield * ring * joint * chorus);
}

function otherVoices(world: World, { first }: Stretch): number {
  const [chain] = chainsThrough(world, [first]);
  return voicesOn(world, chain).filter((band) => band !== bandOf(world, first)).length;
}

function touchesVortex(world: World, { first, length }: Stretch): boolean {
  const isVortex = (cell: number): boolean =>
    world.Cell.phase[cell] === Phase.Vortex && !world.Cell.frozen[cell] && lawsAt(world, cell).stormsPay;
  for (let step = 0; step < length; step++) {
    const cell = beside(world, first, step);
    if (isVortex(inward(world, cell)) || isVortex(outward(world, cell))) return true;
  }
  return isVortex(beside(world, first, -1)) || isVortex(beside(world, first, length));
}
