import {
  ALIGNMENTS,
  bandOf,
  beside,
  cellAt,
  outerBand,
  perBand,
  placeOf,
  wrap,
} from '../../../components/geometry.ts';
import { draw, streamFrom } from '../../../components/random.ts';
import { inward, outward } from '../../../components/topology.ts';
import type { World } from '../../../components/world.ts';
import { richestCatchment } from '../../../systems/catchment.ts';
import { becomeVortex } from '../../../systems/phase-changes.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import type { PlayMove } from '../../players/bots/bot.ts';
import { mend, type Piece, row, thawed } from '../../players/bots/handwork.ts';
import { trim } from '../../players/bots/planner/helm.ts';
import { ARM_CELLS, BATTERY_CELLS, bareWorld, burstOver, earnings, lay, verdict } from './duels.ts';
import type { Result } from './result.ts';

// The second edition's duels. Arcs start as they stand in real play, and neither side has a try or a thread more.

/** Thread that each side of the battery duel may spend, on the Lens or on mending. */
const ALLOWANCE = 10;
/** Each side takes its best of a shove either way at the torrent, and none. */
const TRIES = [0, 1, -1];

function chargeInPlay({ seed }: Setup): number {
  return 0.45 + 0.05 * draw(streamFrom(`duel of ${seed}`));
}

function farmland(world: World, length: number): Piece {
  return { cells: row(world, cellAt(world, richestCatchment(world).roof, 0), length), alignment: 0 };
}

function steer(world: World, hands: PlayMove): void {
  trim(
    world,
    hands,
    perBand(world, (band) => world.Band.borderLaws[band].strainSlip),
  );
}

/** Two arcs in neighbouring bands, joined through a storm, against the same cells and charge in one row. */
export function fairJoint(setup: Setup): Result {
  const charge = chargeInPlay(setup);
  const flat = bareWorld(setup);
  const line = farmland(flat, 2 * ARM_CELLS + 1);
  const middle = line.cells[ARM_CELLS];
  lay(flat, line, charge);
  flat.Cell.charge[middle] = 1;

  const jointed = bareWorld(setup);
  const above = outward(jointed, middle);
  const alignment = wrap(line.alignment - jointed.Band.offset[bandOf(jointed, above)], ALIGNMENTS);
  lay(jointed, { cells: row(jointed, above, ARM_CELLS, -1), alignment }, charge);
  lay(jointed, { ...line, cells: line.cells.slice(ARM_CELLS + 1) }, charge);
  becomeVortex(jointed, middle, 1);

  const [clever, plain] = [jointed, flat].map((world) => earnings(world, 0, (hands) => steer(world, hands)));
  return verdict(clever, plain);
}

/** The thread that one try leaves the player better off by, with what it spent counted against it. */
function weather(setup: Setup, dams: boolean, turn: number): number {
  const world = bareWorld(setup);
  const arc = farmland(world, BATTERY_CELLS);
  const middle = arc.cells[BATTERY_CELLS >> 1];
  lay(world, arc, chargeInPlay(setup));
  burstOver(world, middle);
  let dammed = dams;
  earnings(world, ALLOWANCE, (hands) => {
    if (world.Tunnel.tick === 0) {
      if (dams) hands(['lens', ...placeOf(world, inward(world, middle))]);
      if (turn) hands(['shove', outerBand(world, bandOf(world, middle)), turn]);
      return;
    }
    const looms = row(world, beside(world, middle, -2), 5).some(
      (cell) => world.Cell.torrent[outward(world, cell)],
    );
    if (dammed && looms) return;
    if (dammed) dammed = !hands(['lens']);
    steer(world, hands);
    mend(world, hands, thawed(world, arc));
  });
  return world.Tunnel.thread - ALLOWANCE;
}

/** Freezing an arc through a burst of torrent, against farming on. */
export function fairBattery(setup: Setup): Result {
  const best = (dams: boolean): number => Math.max(...TRIES.map((turn) => weather(setup, dams, turn)));
  return verdict(best(true), best(false));
}

/** The control: the same duel, with nothing to fear. */
export function needlessBattery(setup: Setup): Result {
  return fairBattery({ ...setup, rules: { ...setup.rules, torrentCharge: 0 } });
}
