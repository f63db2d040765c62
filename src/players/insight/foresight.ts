import { hasVoice } from '../../../components/chain.ts';
import { bandOf, beside } from '../../../components/geometry.ts';
import { inwardLink, isFabric, Link, sideLink } from '../../../components/links.ts';
import type { NewsKind } from '../../../components/news.ts';
import { outward } from '../../../components/topology.ts';
import { bands, type World } from '../../../components/world.ts';
import { act } from '../../../systems/moves/act.ts';
import { tick } from '../../../systems/tick.ts';
import { ScratchWorld } from '../../engine/snapshot/scratch.ts';
import { type Cause, closedChain, whyBroken } from './causes.ts';
import { OwnWork } from './own-work.ts';
import type { Due } from './steering.ts';

// What will happen, found by letting it happen to a copy.

/** One Sweep. */
export const HORIZON = 12;
/** The most ticks for which a hold is foreseen. */
const LONGEST_HOLD = 5 * HORIZON;

const FORETOLD = [
  'fed',
  'bitten',
  'settled',
  'unravelled',
  'snap',
  'eye',
  'storm',
  'spent',
] as const satisfies NewsKind[];

/** `slip` is the last link of the player's chain across a border giving way. */
export type OmenKind = (typeof FORETOLD)[number] | 'slip';

export interface Omen {
  readonly kind: OmenKind;
  readonly cell: number;
  /** Ticks from now, at least 1. */
  readonly wait: number;
  /** It feeds or threatens the player's own work. */
  readonly own: boolean;
}

/** How a closed chain will fare. */
export type HoldOutlook =
  | { readonly kind: 'wins' | 'closes'; readonly wait: number }
  | { readonly kind: 'holds' }
  | { readonly kind: 'breaks'; readonly wait: number; readonly cause?: Cause }
  | { readonly kind: 'mute'; readonly band: number };

export interface Forecast {
  /** Soonest first. None is in a Dark band. */
  readonly omens: readonly Omen[];
  readonly prospect: HoldOutlook | null;
}

/** A cell's links: outward, clockwise, inward, counterclockwise. */
export type FourLinks = readonly [Link, Link, Link, Link];

export function linksOf(world: World, cell: number): FourLinks {
  return [
    inwardLink(world, outward(world, cell)),
    sideLink(world, cell),
    inwardLink(world, cell),
    sideLink(world, beside(world, cell, -1)),
  ];
}

export function isLegible(world: World, cell: number): boolean {
  return world.Band.laws[bandOf(world, cell)].legible;
}

/** Plays the future on spare worlds of its own. The world that it is shown is only read. */
export class Forecaster {
  readonly #future = new ScratchWorld();
  readonly #past = new ScratchWorld();

  /** The world after `ticks`, with `moves` made as they fall due. It is good until the next call. */
  ahead(world: World, moves: readonly Due[], ticks: number): World {
    const copy = this.#begin(world, moves);
    for (let wait = 1; wait <= ticks; wait++) step(copy, moves, wait);
    return copy;
  }

  /** `unmoved` is the world as this tick found it, which tells why a move has already broken a hold. */
  forecast(world: World, moves: readonly Due[] = [], unmoved = world, ticks = HORIZON): Forecast {
    const copy = this.#begin(world, moves);
    const { Tunnel } = copy;
    const work = new OwnWork(copy);
    const omens: Omen[] = [];
    let prospect = work.closed && Tunnel.held === 0 ? mute(copy) : null;
    let closed = work.closed || Tunnel.held > 0;
    /** How the first hold ends, or the chain opens, is all that the player is told. */
    let settled = false;
    let joins = work.joins;

    // A hold that is under way is followed to its end.
    const goesOn = (wait: number): boolean =>
      wait <= ticks || (ticks === HORIZON && prospect?.kind === 'holds' && wait <= LONGEST_HOLD);
    for (let wait = 1; goesOn(wait) && Tunnel.outcome === 'playing'; wait++) {
      const held = Tunnel.held;
      const before = wait === 1 && held > 0 ? unmoved : closed && !settled && this.#past.of(copy);
      step(copy, moves, wait);
      for (const { kind, cell } of copy.news) {
        if (isForetold(kind)) omens.push({ kind, cell, wait, own: work.feels(copy, kind, cell) });
      }
      joins = joins.filter((join) => {
        if (join.row.some((cell) => inwardLink(copy, cell) === Link.Conductive)) return true;
        // The loss of either end has an omen of its own.
        if (isFabric(copy, join.outer) && isFabric(copy, join.inner))
          omens.push({ kind: 'slip', cell: join.outer, wait, own: true });
        return false;
      });

      if (settled) continue;
      if (Tunnel.held > 0) {
        if (!closed || prospect?.kind === 'mute') prospect = wait > 1 ? { kind: 'closes', wait } : null;
        prospect ??= { kind: 'holds' };
        closed = true;
        if (Tunnel.held >= copy.rules.holdTicks) prospect = { kind: 'wins', wait };
      } else if (before && (held > 0 || !closedChain(copy))) {
        const cause = whyBroken(before, copy);
        prospect = { kind: 'breaks', wait, cause: cause && isLegible(copy, cause.cell) ? cause : undefined };
        settled = true;
      }
    }
    return { omens: omens.filter(({ cell, wait }) => wait <= ticks && isLegible(world, cell)), prospect };
  }

  #begin(world: World, moves: readonly Due[]): World {
    const copy = this.#future.of(world);
    makeDue(copy, moves, 0);
    return copy;
  }
}

function isForetold(kind: NewsKind): kind is (typeof FORETOLD)[number] {
  return (FORETOLD as readonly NewsKind[]).includes(kind);
}

function step(copy: World, moves: readonly Due[], wait: number): void {
  tick(copy);
  makeDue(copy, moves, wait);
}

function makeDue(copy: World, moves: readonly Due[], wait: number): void {
  for (const [due, action] of moves) if (due === wait) act(copy, action);
}

/** The first band that a closed chain lacks a voice in. */
function mute(world: World): HoldOutlook | null {
  const chain = world.rules.voices ? closedChain(world) : undefined;
  const band = chain && bands(world).find((each) => !hasVoice(world, chain, each));
  return band === undefined ? null : { kind: 'mute', band };
}
