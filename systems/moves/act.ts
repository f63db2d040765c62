import type { Action, Turn } from '../../components/action.ts';
import { ALIGNMENTS, cellAt, NOWHERE, wrap } from '../../components/fixed-geometry.ts';
import { report } from '../../components/news.ts';
import { lawsAt } from '../../components/phases.ts';
import { Phase } from '../../components/stores.ts';
import { lens, type World } from '../../components/world.ts';
import { castGazes, stir } from '../gazes.ts';
import { becomeWeave } from '../phase-changes.ts';

/** Why the rules will not take an action. */
export type Refusal = 'over' | 'frozen' | 'storm' | 'woven' | 'not-weave' | 'lens-unmoved' | 'thread';

/** Applies an action at once. A refused one changes nothing at all. */
export function act(world: World, action: Action): Refusal | null {
  const refusal = refusalOf(world, action);
  if (refusal) return refusal;
  world.Tunnel.thread -= costOf(world, action);
  const cell = targetOf(action);
  if (action[0] === 'weave') weave(world, cell, action[3]);
  else if (action[0] === 'comb') comb(world, cell, action[3]);
  else if (action[0] === 'shove') shove(world, action[1], action[2]);
  else if (action[0] === 'lens') moveLens(world, cell);
  else world.Tunnel.outcome = 'dissolved';
  if (cell !== NOWHERE) stir(world, cell);
  return null;
}

/** The cell that an action touches, or NOWHERE. */
export function targetOf(action: Action): number {
  return action.length === 1 || action[0] === 'shove' ? NOWHERE : cellAt(action[1], action[2]);
}

export function refusalOf(world: World, action: Action): Refusal | null {
  if (world.Tunnel.outcome !== 'playing') return 'over';
  const cell = targetOf(action);
  if (action[0] === 'weave' || action[0] === 'comb') {
    const phase = world.Cell.phase[cell];
    if (world.Cell.frozen[cell]) return 'frozen';
    if (phase === Phase.Vortex) return 'storm';
    if (action[0] === 'weave' && phase === Phase.Weave) return 'woven';
    if (action[0] === 'comb' && phase !== Phase.Weave) return 'not-weave';
  }
  if (action[0] === 'lens' && world.Lens.cell[lens(world)] === cell) return 'lens-unmoved';
  return costOf(world, action) > world.Tunnel.thread ? 'thread' : null;
}

export function costOf(world: World, action: Action): number {
  const cell = targetOf(action);
  if (cell !== NOWHERE) {
    const laws = lawsAt(world, cell);
    if (action[0] === 'weave') return world.Cell.phase[cell] === Phase.Rain ? laws.catchCost : laws.weaveCost;
    return action[0] === 'comb' ? laws.combCost : laws.lensCost;
  }
  const planted = world.Lens.cell[lens(world)];
  if (action[0] !== 'lens' || planted === NOWHERE) return 0;
  // Lifting takes only what the player has, so the Lens can never trap them.
  return Math.min(lawsAt(world, planted).lensCost, world.Tunnel.thread);
}

function weave(world: World, cell: number, alignment: number): void {
  const caught = world.Cell.phase[cell] === Phase.Rain;
  becomeWeave(
    world,
    cell,
    lawsAt(world, cell).wovenCharge + (caught ? world.Cell.charge[cell] : 0),
    alignment,
  );
  report(world, caught ? 'caught' : 'woven', cell);
}

function comb(world: World, cell: number, turn: Turn): void {
  world.Cell.alignment[cell] = wrap(world.Cell.alignment[cell] + turn, ALIGNMENTS);
  report(world, 'combed', cell);
}

function shove(world: World, band: number, turn: Turn): void {
  world.Band.spin[band] += turn * world.Band.laws[band].shoveSpin;
  report(world, 'shoved', cellAt(band, 0));
}

function moveLens(world: World, cell: number): void {
  const from = world.Lens.cell[lens(world)];
  world.Lens.cell[lens(world)] = cell;
  castGazes(world);
  report(world, 'lens', cell === NOWHERE ? from : cell);
}
