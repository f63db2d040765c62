import { ALIGNMENTS, cellAt, wrap } from '../../components/geometry.ts';
import { lawsAt } from '../../components/phases.ts';
import { draw, drawAround, drawBelow, streamFrom } from '../../components/random.ts';
import { bands, cells, createWorld, type World } from '../../components/world.ts';
import { derive } from '../../systems/derive.ts';
import { becomeWeave } from '../../systems/phase-changes.ts';
import { placeQuirks } from '../quirks/installed.ts';
import { markDealt } from '../snapshot/snapshot.ts';
import { layBoard } from './board.ts';
import { dealQuirks } from './pool.ts';
import type { Setup } from './setup.ts';

/** The world at tick 0. */
export function genesis(setup: Setup): World {
  const { seed, shape, rules, pool, quirks, board } = setup;
  const world = createWorld(setup);
  placeQuirks(world, quirks ?? dealQuirks(seed, pool, rules.quirkCount, shape));
  world.Tunnel.random = streamFrom(seed).random;
  for (const cell of cells(world))
    world.Cell.wetness[cell] = 1 + drawAround(world.Tunnel, rules.wetnessSpread);
  if (board) layBoard(world, board);
  else dealOpening(world);
  derive(world);
  markDealt(world);
  return world;
}

function dealOpening(world: World): void {
  const { Band, Cell, Tunnel, rules } = world;
  for (const cell of cells(world)) Cell.charge[cell] = draw(Tunnel) * lawsAt(world, cell).rainCharge;

  const start = drawBelow(Tunnel, world.shape.columns);
  const alignment = drawBelow(Tunnel, ALIGNMENTS);
  for (let step = 0; step < rules.openingArc; step++) {
    becomeWeave(world, cellAt(world, world.shape.seamBand, start + step), rules.openingCharge, alignment);
  }

  let owed = world.shape.torsion;
  for (const band of bands(world)) {
    Band.offset[band] =
      band === world.shape.seamBand ? wrap(owed, ALIGNMENTS) : drawBelow(Tunnel, ALIGNMENTS);
    owed -= Band.offset[band];
    Band.spin[band] = drawAround(Tunnel, rules.openingSpin);
  }
  Tunnel.thread = rules.openingThread;
}
