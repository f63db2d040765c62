import { turns, type World } from './world.ts';

/** A turn as people and files give it. Positive is clockwise. */
export type QueuedTurn = readonly [band: number, columns: number];

/** How many times as long a band takes to turn against the one way that its charge can flow. */
const AGAINST_FLOW = 3;

/** The turns still to go, in order. */
export function queuedTurns(world: World): QueuedTurn[] {
  return turns(world).map((turn) => [world.Turn.band[turn], world.Turn.columns[turn]]);
}

/**
 * Ticks for a band to turn one column, clockwise if `way` is positive. Weight slows it, and having no grip speeds it.
 * It is a whole number, or one over a whole number.
 */
export function ticksPerColumn(world: World, band: number, way: number): number {
  const { weight, grips, flowsClockwise, flowsCounterclockwise } = world.Band.laws[band];
  const flows = way > 0 ? flowsClockwise : flowsCounterclockwise;
  const factor = ((1 + weight) / 2) * (grips ? 1 : 0.5) * (flows ? 1 : AGAINST_FLOW);
  const ticks = world.rules.turnTicks * factor;
  return ticks < 0.75 ? 1 / Math.max(2, Math.round(1 / ticks)) : Math.round(ticks);
}

/** A turn ends on a whole tick. */
export function ticksToTurn(world: World, band: number, columns: number): number {
  return Math.ceil(Math.abs(columns) * ticksPerColumn(world, band, columns));
}

/** The whole column that a turned band counts as standing on. Half way, it has clicked on to the next. */
export function notchOf({ Band }: World, band: number): number {
  return Math.round(Band.position[band] + Math.sign(Band.spin[band]) / 1024);
}
