import { removeEntity } from 'bitecs';
import { skyOver } from '../components/fall.ts';
import { beside, cellAt } from '../components/geometry.ts';
import { lawsAt } from '../components/phases.ts';
import { drawBelow, streamFrom } from '../components/random.ts';
import { Phase, SPRING_LIMIT } from '../components/stores.ts';
import { springs, type World } from '../components/world.ts';
import { becomeRain } from './phase-changes.ts';
import { spawn } from './spawn.ts';

export const SPRING_FIELDS = ['Spring.cell', 'Spring.from', 'Spring.until', 'Spring.wait'] as const;

/** Running springs drop, spent ones go, and now and then a new one is announced. */
export function runSprings(world: World): void {
  const { Cell, Spring, rules } = world;
  const now = world.Tunnel.tick;
  for (const spring of springs(world)) {
    if (now < Spring.from[spring]) continue;
    const cell = Spring.cell[spring];
    if (Spring.wait[spring] > 0) Spring.wait[spring]--;
    // A drop from further out may be passing through, and then this one waits its turn.
    if (Spring.wait[spring] === 0 && Cell.phase[cell] === Phase.Haze && !Cell.frozen[cell]) {
      becomeRain(world, cell, lawsAt(world, cell).rainCharge, false);
      Spring.wait[spring] = rules.dropTicks;
    }
    if (now + 1 >= Spring.until[spring]) removeEntity(world, spring);
  }
  const from = now + 1 + rules.springNotice;
  if (rules.weather && rules.springEvery > 0 && (from - world.Tunnel.dawn) % rules.springEvery === 0)
    addSpring(world, from, from + rules.springTicks);
}

/**
 * Puts a spring on bare haze that `suits`, if there is any. The place comes from a stream of its own, so that
 * everyone who plays a seed gets the same springs, unless they have woven there.
 */
export function addSpring(
  world: World,
  from: number,
  until: number,
  suits: (cell: number) => boolean = () => true,
): void {
  const { shape, Spring } = world;
  const taken = springs(world).map((spring) => Spring.cell[spring]);
  if (taken.length >= SPRING_LIMIT) return;
  const age = until - world.Tunnel.dawn;
  const stream = streamFrom(`spring of ${world.seed} until ${age}`);
  // Two springs in three are moved outward, so that one that can reach most of the tunnel is never far off.
  const drawn = drawBelow(stream, shape.seamBand);
  const lift = (Math.floor(age / Math.max(1, world.rules.springEvery)) % 3) / 3;
  const band = drawn - Math.round(lift * skyOver(world, drawn));
  const column = drawBelow(stream, shape.columns);
  for (let step = 0; step < shape.seamBand * shape.columns; step++) {
    const cell = cellAt(world, (band + Math.floor(step / shape.columns)) % shape.seamBand, column + step);
    if (!isBare(world, cell) || taken.includes(cell) || !suits(cell)) continue;
    spawn(world, 'Spring', { cell, from, until });
    return;
  }
}

function isBare(world: World, cell: number): boolean {
  return [-1, 0, 1].every((steps) => world.Cell.phase[beside(world, cell, steps)] < Phase.Weave);
}
