import type { World } from '../components/world.ts';
import { derive } from './derive.ts';
import { SYSTEMS } from './order.ts';
import { performGuarded, UNGUARDED } from './quirk-guard.ts';
import { foldQuirks } from './quirk-laws.ts';
import { actingQuirks, reactionsToNews, systemsBeside } from './quirk-steps.ts';
import { type Perform, runStep, type Step, type System } from './system.ts';

/** Moves a world on by one tick, unless its game is over. */
export function tick(world: World, systems: readonly System[] = SYSTEMS, perform: Perform = runStep): void {
  if (world.Tunnel.outcome !== 'playing') return;
  world.news.length = 0;
  foldQuirks(world);
  runSteps(world, stepsOfTick(world, systems), perform);
  world.Tunnel.tick++;
}

/**
 * The core's systems, with the quirks' steps among them. Reactions run just before the last system, which checks for a
 * win.
 */
export function stepsOfTick(world: World, systems: readonly System[] = SYSTEMS): readonly Step[] {
  const quirks = actingQuirks(world);
  if (quirks.length === 0) return systems;
  return systems.flatMap((system, index) => [
    ...(index === systems.length - 1 ? reactionsToNews(quirks, 0) : []),
    ...systemsBeside(quirks, 'before', system.name),
    system,
    ...systemsBeside(quirks, 'after', system.name),
  ]);
}

export function runSteps(world: World, steps: readonly Step[], perform: Perform): void {
  for (const step of steps) {
    if (step.quirk && !UNGUARDED.has(step.quirk)) performGuarded(step, step.quirk, world, perform);
    else perform(step, world);
  }
  // A quirk may have moved a band or a tag, so recompute the derived fields, as a resume would.
  if (steps.some(({ quirk }) => quirk)) derive(world);
}
