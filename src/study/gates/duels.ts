import type { Turn } from '../../../components/action.ts';
import {
  ALIGNMENTS,
  bandOf,
  beside,
  cellAt,
  outerBand,
  placeOf,
  wrap,
} from '../../../components/geometry.ts';
import { inward, outward } from '../../../components/topology.ts';
import type { World } from '../../../components/world.ts';
import { act, costOf } from '../../../systems/moves/act.ts';
import { becomeRain, becomeVortex, becomeWeave } from '../../../systems/phase-changes.ts';
import { tick } from '../../../systems/tick.ts';
import { genesis } from '../../engine/setup/genesis.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import type { PlayMove } from '../../players/bots/bot.ts';
import { brake } from '../../players/bots/classic/helm.ts';
import { mend, type Piece, row } from '../../players/bots/handwork.ts';
import type { Result } from './result.ts';

// Two ways to play one seed's weather, with as many cells, as much charge and as much thread to spend.

const DUEL_TICKS = 100;

/** The seed's opening without its arc. */
export function bareWorld(setup: Setup): World {
  return genesis({ ...setup, rules: { ...setup.rules, openingArc: 0, dissolutionWeave: 0 } });
}

/** The innermost band that rain falls into, which is where a player would farm. */
function farmland(world: World, length: number): Piece {
  const band = world.Band.laws[outerBand(world, world.shape.seamBand)].rainClimbs
    ? outerBand(world, world.shape.seamBand)
    : world.shape.seamBand;
  return { cells: row(world, cellAt(world, band, 0), length), alignment: 0 };
}

export function lay(world: World, { cells, alignment }: Piece, charge: number): void {
  for (const cell of cells) becomeWeave(world, cell, charge, alignment);
}

/** What a world earns when `move` plays it and may spend `allowance` in all. */
export function earnings(world: World, allowance: number, move: (hands: PlayMove) => void): number {
  world.Tunnel.thread = allowance;
  let left = allowance;
  const hands: PlayMove = (action) => {
    const cost = costOf(world, action);
    if (cost > left || act(world, action) !== null) return false;
    left -= cost;
    return true;
  };
  for (let ticks = 0; ticks < DUEL_TICKS; ticks++) {
    move(hands);
    tick(world);
  }
  return world.Tunnel.earned;
}

export function verdict(clever: number, plain: number): Result {
  return { passed: clever > plain, margin: clever - plain, note: `earned ${clever} against ${plain}` };
}

export const ARM_CELLS = 9;
/** Enough to pay four times. A storm is short-lived, so a joint is a way to cash in stored charge. */
const ARM_CHARGE = 0.8;

/** Two arcs in neighbouring bands, joined through a storm, against the same cells in one row. */
export function joint(setup: Setup): Result {
  const flat = bareWorld(setup);
  const line = farmland(flat, 2 * ARM_CELLS + 1);
  const middle = line.cells[ARM_CELLS];
  lay(flat, line, ARM_CHARGE);
  flat.Cell.charge[middle] = 1;

  const jointed = bareWorld(setup);
  const above = outward(jointed, middle);
  const alignment = wrap(line.alignment - jointed.Band.offset[bandOf(jointed, above)], ALIGNMENTS);
  lay(jointed, { cells: row(jointed, above, ARM_CELLS, -1), alignment }, ARM_CHARGE);
  lay(jointed, { ...line, cells: line.cells.slice(ARM_CELLS + 1) }, ARM_CHARGE);
  becomeVortex(jointed, middle, 1);

  const [clever, plain] = [jointed, flat].map((world) => earnings(world, 0, (hands) => brake(world, hands)));
  return verdict(clever, plain);
}

export const BATTERY_CELLS = 12;
const BATTERY_CHARGE = 0.55;
/** As wide as a gaze. */
const BURST_CELLS = 5;

/** A resonant arc with a burst of torrent about to fall on its middle. */
function threatened(setup: Setup): { world: World; arc: Piece; middle: number } {
  const world = bareWorld(setup);
  const arc = farmland(world, BATTERY_CELLS);
  const middle = arc.cells[BATTERY_CELLS >> 1];
  lay(world, arc, BATTERY_CHARGE);
  burstOver(world, middle);
  return { world, arc, middle };
}

export function burstOver(world: World, middle: number): void {
  for (const cell of row(world, beside(world, middle, -(BURST_CELLS >> 1)), BURST_CELLS)) {
    becomeRain(world, outward(world, cell), world.rules.torrentCharge, true);
  }
}

/** Dams the burst with the Lens, shoves it aside or lets rain settle it, and frees the arc once no torrent hangs over it. */
function bank(setup: Setup, allowance: number, turn: Turn | 0): number {
  const { world, arc, middle } = threatened(setup);
  let frozen = true;
  return earnings(world, allowance, (hands) => {
    const looms = arc.cells.some((cell) => world.Cell.torrent[outward(world, cell)]);
    if (world.Tunnel.tick === 0) hands(['lens', ...placeOf(world, inward(world, middle))]);
    else if (!frozen) brake(world, hands);
    else if (!looms) frozen = !hands(['lens']);
    else if (world.Tunnel.tick === 1 && turn) hands(['shove', outerBand(world, bandOf(world, middle)), turn]);
  });
}

/** Freezing an arc through a torrent, against farming on and spending the Lens's price on mending. */
export function battery(setup: Setup): Result {
  const allowance = 2 * setup.rules.lensCost;
  const { world, arc } = threatened(setup);
  const plain = earnings(world, allowance, (hands) => {
    brake(world, hands);
    mend(world, hands, arc);
  });
  // It looks ahead, as a player can, for whether and which way to shove.
  return verdict(Math.max(...([1, -1, 0] as const).map((turn) => bank(setup, allowance, turn))), plain);
}
