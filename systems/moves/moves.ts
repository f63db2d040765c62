import type { Refusal } from '../../components/action.ts';
import { ALIGNMENTS, cellAt, NOWHERE, wrap } from '../../components/geometry.ts';
import { report } from '../../components/news.ts';
import { lawsAt } from '../../components/phases.ts';
import { Phase } from '../../components/stores.ts';
import { cellsOf, type Stretch, stretchAt } from '../../components/stretches.ts';
import { lens, type World } from '../../components/world.ts';
import { castGazes } from '../gazes.ts';
import { becomeWeave, STORMLESS_CHANGE } from '../phase-changes.ts';
import { callOffTurns, queueTurn, TURN_FIELDS } from '../spin-turns.ts';
import { CELL_MOVE, type Move, type Verb } from './move.ts';

function outOfReach(world: World, cell: number): Refusal | null {
  if (world.Cell.frozen[cell]) return 'frozen';
  return world.Cell.phase[cell] === Phase.Vortex ? 'storm' : null;
}

const weave: Move<'weave'> = {
  name: 'weave',
  reads: [...CELL_MOVE.reads, ...STORMLESS_CHANGE.reads, 'Cell.frozen', 'Cell.charge'],
  writes: [...CELL_MOVE.writes, ...STORMLESS_CHANGE.writes],
  refusal: (world, cell) =>
    outOfReach(world, cell) ?? (world.Cell.phase[cell] === Phase.Weave ? 'woven' : null),
  cost: (world, cell) =>
    lawsAt(world, cell)[world.Cell.phase[cell] === Phase.Rain ? 'catchCost' : 'weaveCost'],
  apply(world, cell, [, , , alignment]) {
    const caught = world.Cell.phase[cell] === Phase.Rain;
    becomeWeave(
      world,
      cell,
      lawsAt(world, cell).wovenCharge + (caught ? world.Cell.charge[cell] : 0),
      alignment,
    );
    report(world, caught ? 'caught' : 'woven', cell);
  },
};

/** The cells that a comb on `cell` turns. */
function combed(world: World, cell: number): Stretch {
  return (world.rules.wholeRuns && stretchAt(world, cell)) || { first: cell, length: 1 };
}

const comb: Move<'comb'> = {
  name: 'comb',
  reads: [...CELL_MOVE.reads, 'Cell.frozen', 'Cell.phase', 'Cell.alignment', 'Cell.charge'],
  writes: [...CELL_MOVE.writes, 'Cell.alignment'],
  refusal: (world, cell) =>
    outOfReach(world, cell) ?? (world.Cell.phase[cell] === Phase.Weave ? null : 'not-weave'),
  cost: (world, cell) => lawsAt(world, cell).combCost * combed(world, cell).length,
  apply(world, cell, [, , , way]) {
    const { alignment } = world.Cell;
    const run = combed(world, cell);
    for (const each of cellsOf(world, run)) alignment[each] = wrap(alignment[each] + way, ALIGNMENTS);
    report(world, 'combed', run.first, run.length);
  },
};

const shove: Move<'shove'> = {
  name: 'shove',
  reads: ['Tunnel.outcome', 'Band.laws', 'Band.spin'],
  writes: ['Band.spin'],
  refusal: (world) => (world.rules.turns ? 'no-such-move' : null),
  apply(world, _, [, band, strength]) {
    world.Band.spin[band] += strength * world.Band.laws[band].shoveSpin;
    report(world, 'shoved', cellAt(world, band, 0));
  },
};

const turn: Move<'turn'> = {
  name: 'turn',
  reads: ['Tunnel.outcome', ...TURN_FIELDS],
  writes: TURN_FIELDS,
  refusal: (world) => (world.rules.turns ? null : 'no-such-move'),
  apply(world, _, [, band, columns]) {
    if (columns === 0) return callOffTurns(world, band);
    queueTurn(world, band, columns);
    report(world, 'shoved', cellAt(world, band, 0));
  },
};

const moveLens: Move<'lens'> = {
  name: 'lens',
  reads: [...CELL_MOVE.reads, 'Lens.cell', 'Watcher.cell'],
  writes: [...CELL_MOVE.writes, 'Lens.cell', 'Cell.frozen', 'Cell.glare'],
  refusal: (world, cell) => (world.Lens.cell[lens(world)] === cell ? 'lens-unmoved' : null),
  cost(world, cell) {
    if (cell !== NOWHERE) return lawsAt(world, cell).lensCost;
    const planted = world.Lens.cell[lens(world)];
    // Lifting costs at most the thread in hand, so the player can always lift the Lens.
    return planted === NOWHERE || world.rules.freeLift
      ? 0
      : Math.min(lawsAt(world, planted).lensCost, world.Tunnel.thread);
  },
  apply(world, cell) {
    const from = world.Lens.cell[lens(world)];
    world.Lens.cell[lens(world)] = cell;
    castGazes(world);
    report(world, 'lens', cell === NOWHERE ? from : cell);
  },
};

const resign: Move<'resign'> = {
  name: 'resign',
  reads: ['Tunnel.outcome'],
  writes: ['Tunnel.outcome'],
  apply(world) {
    world.Tunnel.outcome = 'dissolved';
  },
};

export const MOVES: { readonly [Of in Verb]: Move<Of> } = {
  weave,
  comb,
  shove,
  turn,
  lens: moveLens,
  resign,
};
