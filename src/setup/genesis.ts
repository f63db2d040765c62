import { layQuirks } from '../../components/band-quirks.ts';
import { ALIGNMENTS, COLUMNS, cellAt, SEAM_BAND, TORSION, wrap } from '../../components/fixed-geometry.ts';
import { lawsAt } from '../../components/phases.ts';
import { draw, drawAround, drawBelow, streamFrom } from '../../components/random.ts';
import { bands, cells, createWorld, type World } from '../../components/world.ts';
import { castGazes } from '../../systems/gazes.ts';
import { becomeWeave } from '../../systems/phase-changes.ts';
import { meshBands } from '../../systems/spin.ts';
import { layBoard } from './board.ts';
import { dealQuirks } from './pool.ts';
import type { Setup } from './setup.ts';

/** The world at tick 0. */
export function genesis({ seed, rules, pool, quirks, board }: Setup): World {
  const world = createWorld(seed, rules);

  layQuirks(world, quirks ?? dealQuirks(seed, pool, rules.quirkCount));
  world.Tunnel.random = streamFrom(seed).random;
  for (const cell of cells(world))
    world.Cell.wetness[cell] = 1 + drawAround(world.Tunnel, rules.wetnessSpread);
  if (board) layBoard(world, board);
  else dealOpening(world);
  meshBands(world);
  castGazes(world);
  return world;
}

function dealOpening(world: World): void {
  const { Band, Cell, Tunnel, rules } = world;
  for (const cell of cells(world)) Cell.charge[cell] = draw(Tunnel) * lawsAt(world, cell).rainCharge;

  const start = drawBelow(Tunnel, COLUMNS);
  const alignment = drawBelow(Tunnel, ALIGNMENTS);
  for (let step = 0; step < rules.openingArc; step++) {
    becomeWeave(world, cellAt(SEAM_BAND, start + step), rules.openingCharge, alignment);
  }

  let owed = TORSION;
  for (const band of bands(world)) {
    Band.offset[band] = band === SEAM_BAND ? wrap(owed, ALIGNMENTS) : drawBelow(Tunnel, ALIGNMENTS);
    owed -= Band.offset[band];
    Band.spin[band] = drawAround(Tunnel, rules.openingSpin);
  }
  Tunnel.thread = rules.openingThread;
}
