import { perBand } from '../../../../components/geometry.ts';
import type { Laws } from '../../../../components/ruleset.ts';
import { ticksToTurn } from '../../../../components/turns.ts';
import { eyesOf, springs, type World } from '../../../../components/world.ts';
import type { Style } from './style.ts';

/** A position, with what a bot asks of it too often to query each time. */
export interface Board {
  readonly world: World;
  readonly style: Style;
  /** The cells of the open eyes. */
  readonly eyes: readonly number[];
  /** Their times are counted from now. */
  readonly springs: readonly { readonly cell: number; readonly from: number; readonly until: number }[];
  /** By band, the ticks to turn it by each number of columns clockwise, or the other way round if that is quicker. */
  readonly paces: readonly (readonly number[])[];
}

/** The ticks of a turn that cannot be made. It is small enough to add up. */
export const NEVER = 5000;

export function boardOf(world: World, style: Style): Board {
  const { Spring, Tunnel } = world;
  return {
    world,
    style,
    eyes: eyesOf(world),
    springs: springs(world).map((spring) => ({
      cell: Spring.cell[spring],
      from: Math.max(0, Spring.from[spring] - Tunnel.tick),
      until: Spring.until[spring] - Tunnel.tick,
    })),
    paces: perBand(world, (band) =>
      style.without.includes('turn')
        ? paceOf(world, band).map((ticks) => ticks && NEVER)
        : paceOf(world, band),
    ),
  };
}

// A band's pace follows from its laws alone.
const knownPaces = new WeakMap<Laws, number[]>();

function paceOf(world: World, band: number): readonly number[] {
  const { columns } = world.shape;
  const known = knownPaces.get(world.Band.laws[band]);
  if (known?.length === columns) return known;
  const ticks = Array.from({ length: columns }, (_, by) =>
    Math.min(ticksToTurn(world, band, by), ticksToTurn(world, band, by - columns)),
  );
  knownPaces.set(world.Band.laws[band], ticks);
  return ticks;
}
