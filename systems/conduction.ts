import { bandOf, beside, CELL_LIMIT } from '../components/geometry.ts';
import { inwardLink, isFabric, LINK_FIELDS, Link, sideLink } from '../components/links.ts';
import type { Laws } from '../components/ruleset.ts';
import { Phase } from '../components/stores.ts';
import { inward } from '../components/topology.ts';
import { cells, type World } from '../components/world.ts';
import { erode } from './phase-changes.ts';
import type { System } from './system.ts';

// Reused buffers. Changes are summed here and applied together, so that the order of the links does not matter.
const gain = new Float64Array(CELL_LIMIT);
const strain = new Float64Array(CELL_LIMIT);

/** Charge levels out along links, and strained links eat the weave at both ends. */
export const conduction: System = {
  name: 'conduction',
  reads: [...LINK_FIELDS, 'Cell.charge', 'Band.matter'],
  writes: [
    'Cell.charge',
    'Cell.phase',
    'Cell.alignment',
    'Cell.torrent',
    'Cell.brimming',
    'Band.matter',
    'Band.spin',
  ],
  run(world: World): void {
    const { charge } = world.Cell;
    const fabric = cells(world).filter((cell) => isFabric(world, cell));
    gain.fill(0, 0, world.shape.cellEnd);
    strain.fill(0, 0, world.shape.cellEnd);
    for (const cell of fabric) {
      const laws = world.Band.laws[bandOf(world, cell)];
      const next = beside(world, cell, 1);
      const flows = charge[cell] > charge[next] ? laws.flowsClockwise : laws.flowsCounterclockwise;
      conduct(world, cell, next, sideLink(world, cell), laws, flows);
      conduct(
        world,
        cell,
        inward(world, cell),
        inwardLink(world, cell),
        world.Band.borderLaws[bandOf(world, cell)],
        true,
      );
    }
    for (const cell of fabric) {
      charge[cell] = Math.max(0, Math.min(1, charge[cell] + gain[cell]));
      if (strain[cell] > 0) erode(world, cell, strain[cell]);
    }
  },
};

function conduct(world: World, from: number, to: number, link: Link, laws: Laws, flows: boolean): void {
  if (link === Link.None || link === Link.Moire) return;
  if (link === Link.Strained) {
    strain[from] += laws.strainErodes;
    strain[to] += laws.strainErodes;
  }
  const { charge, phase } = world.Cell;
  const difference = charge[from] - charge[to];
  const giver = difference > 0 ? from : to;
  const taker = difference > 0 ? to : from;
  // A vortex never takes charge from weave, or it would never run out.
  if (!flows || (phase[taker] === Phase.Vortex && phase[giver] === Phase.Weave)) return;
  if (phase[giver] === Phase.Vortex && !world.rules.vortexLeaks) return;
  const moved = ((link === Link.Strained ? laws.strainedFlow : laws.conductiveFlow) * difference) / 2;
  gain[from] -= moved;
  gain[to] += moved;
}
