import { chainsThrough } from '../../../components/chain.ts';
import { ALIGNMENTS, perBand } from '../../../components/geometry.ts';
import { momentum } from '../../../components/momentum.ts';
import { drawBelow, streamFrom } from '../../../components/random.ts';
import { cells } from '../../../components/world.ts';
import { advance, beginRun } from '../../engine/run/run.ts';
import { layRows } from '../../engine/setup/cell-text.ts';
import { genesis } from '../../engine/setup/genesis.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import type { Result } from './result.ts';

const MOMENTUM_TICKS = 1000;
const MOMENTUM_TOLERANCE = 1e-9;

/** The weather runs, and keeps changing every band's inertia, but its vortices give no spin. */
export function momentumHolds(setup: Setup): Result {
  const run = beginRun({ ...setup, rules: { ...setup.rules, vortexSpin: 0, dissolutionWeave: 0 } });
  const start = momentum(run.world);
  const matter = new Set<string>();
  let drift = 0;
  for (let ticks = 0; ticks < MOMENTUM_TICKS; ticks++) {
    advance(run);
    drift = Math.max(drift, Math.abs(momentum(run.world) - start));
    matter.add(run.world.Band.matter.join());
  }
  return {
    passed: drift <= MOMENTUM_TOLERANCE && matter.size > 1,
    margin: -drift,
    note: `drifted ${drift.toExponential(1)} over ${matter.size} layouts of matter`,
  };
}

/**
 * Lays whole rings at rest, which is the best that weave can do, with the break at each border in turn. They must join
 * every band and still not close.
 */
export function torsionHolds(setup: Setup): Result {
  const world = genesis(setup);
  const stream = streamFrom(`torsion of ${setup.seed}`);
  world.Band.spin.fill(0);
  const open = perBand(world, (top) => {
    const rows = perBand(world, () => '');
    let alignment = drawBelow(stream, ALIGNMENTS);
    for (let step = 0; step < world.shape.bands; step++) {
      const band = (top + step) % world.shape.bands;
      rows[band] = String(alignment).repeat(world.shape.columns);
      alignment = (alignment + world.Band.offset[band]) % ALIGNMENTS;
    }
    layRows(world, rows);
    const [chain] = chainsThrough(world, cells(world));
    return chain.reach === world.shape.bands && !chain.closed;
  }).filter(Boolean).length;
  return {
    passed: open === world.shape.bands,
    margin: open,
    note: `${open} of ${world.shape.bands} chains stay open`,
  };
}
