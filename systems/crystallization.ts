import { LINK_FIELDS } from '../components/links.ts';
import { report } from '../components/news.ts';
import { cellsOf, meanCharge, type Stretch, stretches } from '../components/stretches.ts';
import { reaches } from '../components/threshold.ts';
import { bands, type World } from '../components/world.ts';
import { payOf } from './pay.ts';
import type { System } from './system.ts';

/** A long, charged stretch of weave is a resonant arc: it turns its charge into thread. */
export const crystallization: System = {
  name: 'crystallization',
  reads: [...LINK_FIELDS, 'Cell.charge', 'Band.rings', 'Tunnel.thread', 'Tunnel.earned'],
  writes: ['Cell.charge', 'Band.rings', 'Tunnel.thread', 'Tunnel.earned'],
  run(world: World): void {
    const { wholeRuns } = world.rules;
    for (const band of bands(world)) {
      const { arcCharge, arcLength, wholeArcs } = world.Band.laws[band];
      if (wholeArcs || wholeRuns)
        for (const run of stretches(world, band, 0))
          if (wholeRuns || run.length >= arcLength) level(world, band, run);
      for (const arc of stretches(world, band, arcCharge)) {
        if (arc.length >= arcLength) crystallize(world, band, arc);
      }
    }
  },
};

/**
 * Sets every cell of an arc to its mean charge, so that no part overcharges or unravels alone. Where charge flows one
 * way, this happens only when the arc pays.
 */
function level(world: World, band: number, arc: Stretch): void {
  const { flowsClockwise, flowsCounterclockwise, arcCharge } = world.Band.laws[band];
  const mean = meanCharge(world, arc);
  const flows = world.rules.wholeRuns || (flowsClockwise && flowsCounterclockwise);
  if (!flows && !reaches(mean, arcCharge)) return;
  for (const cell of cellsOf(world, arc)) world.Cell.charge[cell] = mean;
}

function crystallize(world: World, band: number, arc: Stretch): void {
  const { Band, Cell, Tunnel } = world;
  const { arcDrain } = Band.laws[band];
  const ring = arc.length === world.shape.columns;
  const thread = payOf(world, arc);
  Tunnel.thread += thread;
  Tunnel.earned += thread;
  if (ring) Band.rings[band]++;
  for (const cell of cellsOf(world, arc)) Cell.charge[cell] = Math.max(0, Cell.charge[cell] - arcDrain);
  report(world, ring ? 'ring' : 'arc', arc.first, arc.length, thread);
}
