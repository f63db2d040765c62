import { chainsThrough } from '../../../components/chain.ts';
import { ALIGNMENTS, perBand } from '../../../components/geometry.ts';
import { drawBelow, streamFrom } from '../../../components/random.ts';
import { bands, cells, turns } from '../../../components/world.ts';
import { advance, beginRun, play } from '../../engine/run/run.ts';
import { layRows } from '../../engine/setup/cell-text.ts';
import { genesis } from '../../engine/setup/genesis.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import type { Result } from './result.ts';
import { randomTurn } from './ripple.ts';

const MOMENTUM_TICKS = 1000;
const TURN_EVERY = 50;

/** The weather runs, and now and then a band is turned. At rest, none may spin or be anywhere but where it was sent. */
export function momentumHolds(setup: Setup): Result {
  const run = beginRun({ ...setup, rules: { ...setup.rules, dissolutionWeave: 0 } });
  const { world } = run;
  const { Band, shape } = world;
  const stream = streamFrom(`momentum of ${setup.seed}`);
  const sent = [...Band.position];
  const matter = new Set<string>();
  let drift = 0;
  for (let ticks = 0; ticks < MOMENTUM_TICKS; ticks++) {
    if (ticks % TURN_EVERY === 0) {
      const [band, columns] = [drawBelow(stream, shape.bands), randomTurn(world, stream)];
      if (play(run, ['turn', band, columns]) === null) sent[band] += columns;
    }
    advance(run);
    matter.add(Band.matter.join());
    if (turns(world).length > 0) continue;
    for (const band of bands(world))
      drift = Math.max(drift, Math.abs(Band.position[band] - sent[band]), Math.abs(Band.spin[band]));
  }
  return {
    passed: drift === 0 && matter.size > 1,
    margin: -drift,
    note: `drifted ${drift.toFixed(2)} columns over ${matter.size} layouts of matter`,
  };
}

/**
 * Lays whole rings at rest, which is the best that weave can do, with the break at each border in turn. They must join
 * every band and still not close.
 */
export function torsionHolds(setup: Setup): Result {
  const world = genesis({ ...setup, rules: { ...setup.rules, openingGuards: 0, openingSleepers: 0 } });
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
