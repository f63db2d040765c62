// Two ways to play one seed's weather. Both sides get the same cells, charge, thread and springs.

import type { Action } from '../../../components/action.ts';
import { ALIGNMENTS, bandOf, cellAt, placeOf, wrap } from '../../../components/geometry.ts';
import { draw, drawBelow, streamFrom } from '../../../components/random.ts';
import { outward } from '../../../components/topology.ts';
import { cells, type World } from '../../../components/world.ts';
import { derive } from '../../../systems/derive.ts';
import { act } from '../../../systems/moves/act.ts';
import { becomeHaze, becomeVortex, becomeWeave } from '../../../systems/phase-changes.ts';
import { removeTransients, spawn } from '../../../systems/spawn.ts';
import { tick } from '../../../systems/tick.ts';
import { genesis } from '../../engine/setup/genesis.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { row } from '../../players/bots/pieces.ts';
import type { Result } from './result.ts';

const DUEL_TICKS = 100;
const ARM_CELLS = 9;
const BATTERY_CELLS = 12;

/** The seed's tunnel, emptied. It has no Inverted band, since the duels need falls that pass from band to band. */
function bareWorld(setup: Setup): World {
  const pool = setup.pool.filter((name) => name !== 'inverted');
  const world = genesis({ ...setup, pool, rules: { ...setup.rules, dissolutionWeave: 0 } });
  for (const cell of cells(world)) becomeHaze(world, cell);
  removeTransients(world);
  derive(world);
  return world;
}

/** Lays an arc at a charge that one has in play, just short of paying. */
function lay(world: World, arc: readonly number[], alignment = 0): void {
  const charge = 0.45 + 0.05 * draw(streamFrom(`duel of ${world.seed}`));
  for (const cell of arc) becomeWeave(world, cell, charge, alignment);
}

function addSpring(world: World, cell: number, until = DUEL_TICKS): void {
  spawn(world, 'Spring', { cell, from: 0, until });
}

/** The thread that a duel leaves the player better off by, with what `moves` cost counted against it. */
function profit(world: World, moves: readonly (readonly [tick: number, move: Action])[] = []): number {
  const purse = 100;
  world.Tunnel.thread = purse;
  for (let now = 0; now < DUEL_TICKS; now++) {
    for (const [due, move] of moves) if (due === now) act(world, move);
    tick(world);
  }
  return world.Tunnel.thread - purse;
}

function verdict(clever: number, plain: number): Result {
  return { passed: clever > plain, margin: clever - plain, note: `gained ${clever} against ${plain}` };
}

/** Two arcs in neighbouring bands, joined through a vortex, against the same cells in one row. One spring feeds each. */
export function joint(setup: Setup): Result {
  const [flat, jointed] = [bareWorld(setup), bareWorld(setup)];
  const line = row(flat, cellAt(flat, flat.shape.seamBand, 0), 2 * ARM_CELLS + 1);
  const middle = line[ARM_CELLS];
  lay(flat, line);
  flat.Cell.charge[middle] = flat.rules.fullCharge;

  const above = outward(jointed, middle);
  const alignment = wrap(-jointed.Band.offset[bandOf(jointed, above)], ALIGNMENTS);
  lay(jointed, row(jointed, above, ARM_CELLS, -1), alignment);
  lay(jointed, line.slice(ARM_CELLS + 1));
  becomeVortex(jointed, middle, jointed.rules.fullCharge);

  for (const world of [flat, jointed]) addSpring(world, outward(world, line[line.length - 1]));
  return verdict(profit(jointed), profit(flat));
}

/** An arc with a spring that feeds it, and a second whose fall comes round as torrent, which `answer` may deal with. */
function weather(setup: Setup, answer: 'none' | 'dam' | 'turn'): number {
  const world = bareWorld(setup);
  const { springTicks } = world.rules;
  const arc = row(world, cellAt(world, 1, 0), BATTERY_CELLS);
  // The first cell is under the other spring.
  const struck = 1 + drawBelow(streamFrom(`torrent of ${world.seed}`), BATTERY_CELLS - 1);
  const source = outward(world, outward(world, outward(world, arc[struck])));
  lay(world, arc);
  addSpring(world, outward(world, arc[0]));
  addSpring(world, source, springTicks);
  if (answer === 'turn') return profit(world, [[0, ['turn', bandOf(world, source), BATTERY_CELLS - struck]]]);
  if (answer === 'none') return profit(world);
  return profit(world, [
    [0, ['lens', ...placeOf(world, source)]],
    [springTicks, ['lens']],
  ]);
}

/** Damming a torrent with the Lens, against farming on under it. */
export function battery(setup: Setup): Result {
  return verdict(weather(setup, 'dam'), weather(setup, 'none'));
}

/** The same, against turning the torrent aside. */
export function batteryAgainstTurn(setup: Setup): Result {
  return verdict(weather(setup, 'dam'), weather(setup, 'turn'));
}

/** The control: the first duel, with nothing to fear. */
export function needlessBattery(setup: Setup): Result {
  return battery({ ...setup, rules: { ...setup.rules, torrentCharge: 0, tearDrops: 0 } });
}
