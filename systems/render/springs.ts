import { clamp } from '../../assets-gen/curves.ts';
import { effectOf, type Fall, type FallEffect, fallFrom } from '../../components/fall.ts';
import { wrap } from '../../components/geometry.ts';
import { lawsAt } from '../../components/phases.ts';
import { Phase } from '../../components/stores.ts';
import { stretchAt } from '../../components/stretches.ts';
import { cells, springs, type World } from '../../components/world.ts';
import type { Scene } from './scene.ts';

/** A spring and its fall, as they are being shown. */
export interface ShownSpring {
  readonly cell: number;
  readonly fall: Fall;
  readonly effect: FallEffect;
  /** 1 if it falls inward, and −1 if outward. */
  readonly way: number;
  /** The bands from the middle of its cell to where it ends. */
  readonly length: number;
  /** The columns that its splash can spread through, each way from the middle of the cell that it lands on. */
  readonly spread: readonly [back: number, on: number];
  readonly running: boolean;
  /** From 0 to 1: it wells up until it starts, and drains until it stops. */
  readonly level: number;
  /** These ease: how strongly it pours, and how many bands the water has fallen. */
  flow: number;
  fallen: number;
}

const FLOW_SECONDS = 0.3;
const BANDS_PER_SECOND = 9;
/** Water takes as long to spread through the cloth as to fall this many bands. */
export const SPREADING = 3;
/** On anything but weave, a splash goes this many columns. */
const SPATTER = 0.95;

/** Whether a cell's rain is drawn as falling water, and not as a tile. */
export function isPoured({ Cell, rules }: World, cell: number): boolean {
  return !rules.drizzle && Cell.phase[cell] === Phase.Rain && !Cell.frozen[cell];
}

function spreadOf(world: World, { lands, end }: Fall): ShownSpring['spread'] {
  const run = lands === 'weave' && stretchAt(world, end);
  if (!run) return [SPATTER, SPATTER];
  const back = wrap(end - run.first, world.shape.columns) + 0.5;
  return [back, run.length - back];
}

/** Reads the springs, and the drops that belong to no fall: those of a spring that has stopped, or been turned away. */
export function readSprings(scene: Scene): void {
  const { world } = scene;
  const { Spring, Tunnel, rules } = world;
  scene.springs = springs(world).map((spring) => {
    const [cell, startsIn] = [Spring.cell[spring], Spring.from[spring] - Tunnel.tick];
    const fall = fallFrom(world, cell);
    const was = scene.springs.find((shown) => shown.cell === cell);
    const length = fall.cells.length + 0.5;
    const level =
      startsIn > 0
        ? Math.max(0, 1 - startsIn / rules.springNotice)
        : (Spring.until[spring] - Tunnel.tick) / rules.springTicks;
    return {
      cell,
      fall,
      effect: effectOf(world, fall),
      way: lawsAt(world, cell).rainClimbs ? -1 : 1,
      length,
      spread: spreadOf(world, fall),
      running: startsIn <= 0,
      level: clamp(level),
      flow: was?.flow ?? 0,
      // Water that meets something new starts from there, or from where it had got to.
      fallen: !was?.flow ? 0 : was.length === length ? was.fallen : Math.min(was.fallen, was.length, length),
    };
  });
  const wet = scene.springs.flatMap(({ cell, fall, running }) => (running ? [cell, ...fall.cells] : []));
  scene.drops = cells(world).filter((cell) => isPoured(world, cell) && !wet.includes(cell));
}

/** Returns whether any fall changed. */
export function easeSprings({ springs, world }: Scene, seconds: number): boolean {
  let moved = false;
  for (const spring of springs) {
    const { flow, fallen } = spring;
    const pours = spring.running && spring.fall.lands !== 'stopped' && world.Tunnel.outcome === 'playing';
    spring.flow = clamp(flow + (pours ? seconds : -seconds) / FLOW_SECONDS);
    if (pours) spring.fallen = Math.min(spring.length + SPREADING, fallen + BANDS_PER_SECOND * seconds);
    moved ||= spring.flow !== flow || spring.fallen !== fallen;
  }
  return moved;
}
