import { beside } from '../components/geometry.ts';
import { SIDE_LINK_FIELDS } from '../components/links.ts';
import { report } from '../components/news.ts';
import { Phase } from '../components/stores.ts';
import { type Stretch, stretches } from '../components/stretches.ts';
import { inward, outward } from '../components/topology.ts';
import { bands, type World } from '../components/world.ts';
import type { System } from './system.ts';

/** A long, charged stretch of weave is a resonant arc: it turns its charge into thread. */
export const crystallization: System = {
  name: 'crystallization',
  reads: [...SIDE_LINK_FIELDS, 'Cell.charge', 'Band.shift', 'Band.rings', 'Tunnel.thread', 'Tunnel.earned'],
  writes: ['Cell.charge', 'Band.rings', 'Tunnel.thread', 'Tunnel.earned'],
  run(world: World): void {
    for (const band of bands(world)) {
      const { arcCharge, arcLength } = world.Band.laws[band];
      for (const arc of stretches(world, band, arcCharge)) {
        if (arc.length >= arcLength) crystallize(world, band, arc);
      }
    }
  },
};

function touchesStorm(world: World, { first, length }: Stretch): boolean {
  const isStorm = (cell: number): boolean =>
    world.Cell.phase[cell] === Phase.Vortex && !world.Cell.frozen[cell];
  for (let step = 0; step < length; step++) {
    const cell = beside(world, first, step);
    if (isStorm(inward(world, cell)) || isStorm(outward(world, cell))) return true;
  }
  return isStorm(beside(world, first, -1)) || isStorm(beside(world, first, length));
}

function crystallize(world: World, band: number, { first, length }: Stretch): void {
  const { Band, Cell, Tunnel } = world;
  const { arcLength, arcYield, ringYield, arcDrain } = Band.laws[band];
  const ring = length === world.shape.columns;
  const bonus =
    (ring ? ringYield : 1) * (touchesStorm(world, { first, length }) ? world.rules.jointYield : 1);
  const thread = Math.floor(length / arcLength) * arcYield * bonus;
  Tunnel.thread += thread;
  Tunnel.earned += thread;
  if (ring) Band.rings[band]++;
  for (let step = 0; step < length; step++) {
    const cell = beside(world, first, step);
    Cell.charge[cell] = Math.max(0, Cell.charge[cell] - arcDrain);
  }
  report(world, ring ? 'ring' : 'arc', first, length, thread);
}
