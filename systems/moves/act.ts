import type { Action, Refusal } from '../../components/action.ts';
import { NOWHERE } from '../../components/geometry.ts';
import type { World } from '../../components/world.ts';
import { stir } from '../gazes.ts';
import { foldQuirks } from '../quirk-laws.ts';
import { actingQuirks, reactionsToMove, reactionsToNews } from '../quirk-steps.ts';
import { type Perform, runStep, type Step } from '../system.ts';
import { runSteps } from '../tick.ts';
import { type Move, targetOf } from './move.ts';
import { MOVES } from './moves.ts';

/** Applies an action at once. A refused one changes nothing at all. */
export function act(world: World, action: Action, perform: Perform = runStep): Refusal | null {
  foldQuirks(world);
  const refusal = refusalOf(world, action);
  if (!refusal) runSteps(world, stepsOfMove(world, action), perform);
  return refusal;
}

/** What an action that is not refused will run: its move, and then the quirks' reactions. */
function stepsOfMove(world: World, action: Action): Step[] {
  const { name, reads, writes } = MOVES[action[0]];
  const quirks = actingQuirks(world);
  return [
    { name, reads, writes, run: (played) => make(played, action) },
    ...reactionsToMove(quirks, action),
    ...reactionsToNews(quirks, world.news.length),
  ];
}

function make(world: World, action: Action): void {
  const cell = targetOf(world, action);
  const cost = costOf(world, action);
  if (cost > 0) world.Tunnel.thread -= cost;
  (MOVES[action[0]] as Move).apply(world, cell, action);
  if (cell !== NOWHERE) stir(world, cell);
}

export function refusalOf(world: World, action: Action): Refusal | null {
  if (world.Tunnel.outcome !== 'playing') return 'over';
  const refusal = MOVES[action[0]].refusal?.(world, targetOf(world, action));
  const cost = costOf(world, action);
  return refusal ?? (cost > 0 && cost > world.Tunnel.thread ? 'thread' : null);
}

export function costOf(world: World, action: Action): number {
  return MOVES[action[0]].cost?.(world, targetOf(world, action)) ?? 0;
}
