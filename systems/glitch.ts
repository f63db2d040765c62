import { ALIGNMENTS, bandOf, beside, wrap } from '../components/geometry.ts';
import { inwardLink, LINK_FIELDS, Link, sideLink } from '../components/links.ts';
import { report } from '../components/news.ts';
import { draw } from '../components/random.ts';
import type { Laws } from '../components/ruleset.ts';
import { Phase } from '../components/stores.ts';
import { stretchAt } from '../components/stretches.ts';
import { inward } from '../components/topology.ts';
import { cells, type World } from '../components/world.ts';
import { grindRuns } from './glitch-runs.ts';
import type { System } from './system.ts';

/** A charged moiré link builds up glitch until it snaps, and one end then takes the other's alignment. */
export const glitch: System = {
  name: 'glitch',
  reads: [...LINK_FIELDS, 'Cell.charge', 'Cell.sideGlitch', 'Cell.inwardGlitch', 'Tunnel.random'],
  writes: ['Cell.sideGlitch', 'Cell.inwardGlitch', 'Cell.alignment', 'Tunnel.random'],
  run: (world) => (world.rules.wholeSnaps ? grindRuns(world) : grindLinks(world)),
};

function grindLinks(world: World): void {
  const { phase, sideGlitch, inwardGlitch } = world.Cell;
  const { laws, borderLaws, offset } = world.Band;
  for (const cell of cells(world)) {
    if (phase[cell] !== Phase.Weave) {
      sideGlitch[cell] = 0;
      inwardGlitch[cell] = 0;
      continue;
    }
    const band = bandOf(world, cell);
    sideGlitch[cell] =
      sideLink(world, cell) === Link.Moire
        ? grind(world, sideGlitch[cell], cell, beside(world, cell, 1), 0, laws[band])
        : 0;
    inwardGlitch[cell] =
      inwardLink(world, cell) === Link.Moire
        ? grind(world, inwardGlitch[cell], cell, inward(world, cell), offset[band], borderLaws[band])
        : 0;
  }
}

/** One more tick of moiré on a link. Returns its glitch. */
function grind(world: World, glitch: number, from: number, to: number, offset: number, laws: Laws): number {
  const { charge, alignment } = world.Cell;
  if (charge[from] === 0 && charge[to] === 0) return glitch;
  if (glitch + 1 < laws.snapGlitch) return glitch + 1;
  const lengthAt = (cell: number): number => stretchAt(world, cell)?.length ?? 0;
  const lead = laws.longerWins ? lengthAt(from) - lengthAt(to) : 0;
  if (lead === 0 ? draw(world.Tunnel) < 0.5 : lead > 0)
    alignment[to] = wrap(alignment[from] + offset, ALIGNMENTS);
  else alignment[from] = wrap(alignment[to] - offset, ALIGNMENTS);
  report(world, 'snap', from);
  return 0;
}
