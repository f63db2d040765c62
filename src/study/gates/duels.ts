// Two ways to play one seed's weather. Both sides get the same cells, charge, thread and number of tries.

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
import { act, costOf } from '../../../systems/moves/act.ts';
import { becomeRain, becomeVortex, becomeWeave } from '../../../systems/phase-changes.ts';
import { tick } from '../../../systems/tick.ts';
import { genesis } from '../../engine/setup/genesis.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import type { PlayMove } from '../../players/bots/bot.ts';
import type { Piece } from '../../players/bots/pieces.ts';
import { mend, row, thawed } from '../../players/bots/pieces.ts';
import { trim } from '../../players/bots/planner/steering.ts';

import type { Result } from './result.ts';

const DUEL_TICKS = 100;

/** The seed's opening without its arc. */
function bareWorld(setup: Setup): World {
  return genesis({ ...setup, rules: { ...setup.rules, openingArc: 0, dissolutionWeave: 0 } });
}

function lay(world: World, { cells, alignment }: Piece, charge: number): void {
  for (const cell of cells) becomeWeave(world, cell, charge, alignment);
}

/** What a world earns when `move` plays it and may spend `allowance` in all. */
function earnings(world: World, allowance: number, move: (playMove: PlayMove) => void): number {
  world.Tunnel.thread = allowance;
  let left = allowance;
  const playMove: PlayMove = (action) => {
    const cost = costOf(world, action);
    if (cost > left || act(world, action) !== null) return false;
    left -= cost;
    return true;
  };
  for (let ticks = 0; ticks < DUEL_TICKS; ticks++) {
    move(playMove);
    tick(world);
  }
  return world.Tunnel.earned;
}

function verdict(clever: number, plain: number): Result {
  return { passed: clever > plain, margin: clever - plain, note: `earned ${clever} against ${plain}` };
}

const ARM_CELLS = 9;

const BATTERY_CELLS = 12;
/** As wide as a gaze. */
const BURST_CELLS = 5;

function burstOver(world: World, middle: number): void {
  for (const cell of row(world, beside(world, middle, -(BURST_CELLS >> 1)), BURST_CELLS)) {
    becomeRain(world, outward(world, cell), world.rules.torrentCharge, true);
  }
}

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

function steer(world: World, playMove: PlayMove): void {
  trim(
    world,
    playMove,
    perBand(world, (band) => world.Band.borderLaws[band].strainSlip),
  );
}

/** Two arcs in neighbouring bands, joined through a vortex, against the same cells and charge in one row. */
export function joint(setup: Setup): Result {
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

  const [clever, plain] = [jointed, flat].map((world) =>
    earnings(world, 0, (playMove) => steer(world, playMove)),
  );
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
  earnings(world, ALLOWANCE, (playMove) => {
    if (world.Tunnel.tick === 0) {
      if (dams) playMove(['lens', ...placeOf(world, inward(world, middle))]);
      if (turn) playMove(['shove', outerBand(world, bandOf(world, middle)), turn]);
      return;
    }
    const looms = row(world, beside(world, middle, -2), 5).some(
      (cell) => world.Cell.torrent[outward(world, cell)],
    );
    if (dammed && looms) return;
    if (dammed) dammed = !playMove(['lens']);
    steer(world, playMove);
    mend(world, playMove, thawed(world, arc));
  });
  return world.Tunnel.thread - ALLOWANCE;
}

/** Freezing an arc through a burst of torrent, against farming on. */
export function battery(setup: Setup): Result {
  const best = (dams: boolean): number => Math.max(...TRIES.map((turn) => weather(setup, dams, turn)));
  return verdict(best(true), best(false));
}

/** The control: the same duel, with nothing to fear. */
export function needlessBattery(setup: Setup): Result {
  return battery({ ...setup, rules: { ...setup.rules, torrentCharge: 0 } });
}
