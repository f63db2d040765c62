import type { Action, Refusal } from '../../components/action.ts';
import { beside, NOWHERE, perBand } from '../../components/fixed-geometry.ts';
import { inwardLink, type Link, sideLink } from '../../components/links.ts';
import { shear } from '../../components/momentum.ts';
import { outward } from '../../components/topology.ts';
import type { World } from '../../components/world.ts';
import { act, costOf } from '../../systems/moves/act.ts';
import { targetOf } from '../../systems/moves/move.ts';
import { tick } from '../../systems/tick.ts';
import { copyInto, copyOf } from '../snapshot/copy.ts';

// What will happen, found by letting it happen to a copy.

/** A cell's links: outward, clockwise, inward, counterclockwise. */
export type FourLinks = readonly [Link, Link, Link, Link];

export interface Preview {
  /** The last action; `refusal` and `links` are its own, and `cost` is of them all. */
  readonly action: Action;
  readonly cost: number;
  readonly refusal: Refusal | null;
  /** The links that the cell will have; null for an action on no cell. */
  readonly links: FourLinks | null;
  /** Each band's shear afterwards. */
  readonly shear: readonly number[];
}

const understudies = new WeakMap<World, World>();

/** A copy to rehearse on. There is one for each world, so it is good only until the next call. */
export function understudyOf(world: World): World {
  const copy = understudies.get(world) ?? copyOf(world);
  understudies.set(world, copy);
  return copyInto(copy, world);
}

export function linksOf(world: World, cell: number): FourLinks {
  return [
    inwardLink(world, outward(world, cell)),
    sideLink(world, cell),
    inwardLink(world, cell),
    sideLink(world, beside(cell, -1)),
  ];
}

/** The outcome of one action, or of a stroke of several. */
export function previewOf(world: World, actions: readonly Action[]): Preview {
  const copy = understudyOf(world);
  let cost = 0;
  let refusal: Refusal | null = null;
  for (const action of actions) {
    cost += costOf(copy, action);
    refusal = act(copy, action);
  }
  const action = actions[actions.length - 1];
  const cell = targetOf(world, action);
  return {
    action,
    cost,
    refusal,
    links: cell === NOWHERE ? null : linksOf(copy, cell),
    shear: perBand((band) => shear(copy, band)),
  };
}

/** The cells that torrent will strike within `ticks`, if the player does nothing. */
export function comingBites(world: World, ticks: number): number[] {
  const copy = understudyOf(world);
  const bitten = new Set<number>();
  for (let done = 0; done < ticks; done++) {
    tick(copy);
    for (const { kind, cell } of copy.news) if (kind === 'bitten') bitten.add(cell);
  }
  return [...bitten];
}
