import { bandOf, NOWHERE } from '../../../../components/geometry.ts';
import { lawsAt } from '../../../../components/phases.ts';
import type { Laws } from '../../../../components/ruleset.ts';
import { cellsOf, stretches } from '../../../../components/stretches.ts';
import { ticksToTurn } from '../../../../components/turns.ts';
import { lids, springs, type World } from '../../../../components/world.ts';
import { touchesVortex } from '../../../../systems/pay.ts';
import { restOf } from '../../insight/rest.ts';
import { type Landing, landingOf, type Obstacles, obstaclesOf } from './aim.ts';
import { type Grain, grainOf } from './grain.ts';
import { isVortex, keeperOf, lifeAt, lifeForHold } from './joints.ts';
import { aimingAt, type Layout, quickestTurn } from './layout.ts';
import type { Style } from './style.ts';
import { isNear, isWeave, landmarksOf, type Voice } from './voices.ts';

/** A position as a bot weighs it, on the way to one layout. It is all read off the screen. */
export interface Outlook {
  readonly world: World;
  readonly style: Style;
  readonly layout: Layout;
  readonly grain: Grain;
  /** Where the bands will rest, and the ticks until they do. */
  readonly positions: readonly number[];
  readonly busy: number;
  /** The thread still to be earned. Below zero, there is some to spare. */
  readonly owed: number;
  /** The cells that a fall has yet to reach: the voices' guards, and what gives the joint its storm. */
  readonly guards: readonly number[];
  readonly fuse: number;
  /** The shut eyes that would freeze a voice again. */
  readonly lids: readonly { readonly cell: number; readonly left: number; readonly voice: Voice }[];
  readonly springs: readonly {
    readonly cell: number;
    readonly from: number;
    readonly until: number;
    readonly landing?: Landing;
  }[];
  readonly obstacles: Obstacles;
  /** By cell, the thread that a tick of rain on it is worth. */
  readonly worth: Float64Array;
}

/** The share of its worth at which rain counts, if it fills a voice that does not pay yet. */
const STORED = 0.6;
/** Ticks that a fall must stay on a watcher to close it, on a lone cell to make a storm of it, and on weave to tear it. */
export const DWELL = { closing: 8, filling: 10, tearing: 5 };

export function outlookOf(world: World, style: Style, layout: Layout): Outlook {
  const { Lid, Spring, Tunnel } = world;
  const { joint, voices } = layout;
  const marks = landmarksOf(world);
  const grain = grainOf(world, layout);
  const unmade = !isVortex(world, joint.cell);
  const holes = [...voices.flatMap((voice) => voice.holes), ...(unmade ? [joint.cell] : [])];
  const weaving = holes.reduce(
    (sum, cell) => sum + (isWeave(world, cell) ? 0 : lawsAt(world, cell).weaveCost),
    0,
  );
  const { positions, ticks } = restOf(world);
  const obstacles = obstaclesOf(world, marks, unmade ? joint.cell : NOWHERE);
  return {
    world,
    style,
    layout,
    grain,
    positions,
    busy: ticks,
    owed: weaving + grain.price + style.greed - Tunnel.thread,
    guards: voices.flatMap((voice) => voice.guards).filter((guard) => marks.watchers.includes(guard)),
    fuse: unmade ? joint.cell : (keeperOf(world, marks, joint) ?? NOWHERE),
    lids: lids(world)
      .map((lid) => ({
        cell: Lid.cell[lid],
        left: Lid.left[lid],
        voice: voices[bandOf(world, Lid.cell[lid])],
      }))
      .filter(({ cell, voice }) => voice.cells.some((each) => isNear(world, cell, each))),
    springs: springs(world).map((spring) => ({
      cell: Spring.cell[spring],
      from: Math.max(0, Spring.from[spring] - Tunnel.tick),
      until: Spring.until[spring] - Tunnel.tick,
      landing: landingOf(world, obstacles, positions, Spring.cell[spring]),
    })),
    obstacles,
    worth: worthOfRain(world, layout),
  };
}

/** The thread a tick that one spring earns on an arc under these laws. */
function yieldOf({ rules }: World, { rainCharge, arcYield, arcDrain, arcLength }: Laws): number {
  return (rainCharge * arcYield) / (rules.dropTicks * Math.max(0.01, arcDrain) * arcLength);
}

function worthOfRain(world: World, { voices }: Layout): Float64Array {
  const worth = new Float64Array(world.shape.cellEnd);
  voices.forEach((voice, band) => {
    const laws = world.Band.laws[band];
    for (const cell of voice.cells) worth[cell] = STORED * yieldOf(world, laws);
    for (const run of stretches(world, band, 0))
      if (run.length >= laws.arcLength) {
        // A storm is soon spent, so only half of what it adds is counted on.
        const joint = touchesVortex(world, run) ? (1 + world.rules.jointYield) / 2 : 1;
        for (const cell of cellsOf(world, run)) worth[cell] = joint * yieldOf(world, laws);
      }
  });
  return worth;
}

/** The ticks of turning that would take the bands from `positions` to the layout's. */
export function turningLeft({ world, layout }: Outlook, positions: readonly number[]): number {
  let ticks = 0;
  for (let band = 0; band < positions.length; band++)
    ticks += ticksToTurn(world, band, quickestTurn(world, band, layout.positions[band] - positions[band]));
  return ticks;
}

/** The ticks for which a storm may be awake before the hold must begin. */
export function leewayOf({ world, style }: Outlook, life: number): number {
  return life - lifeForHold(world) - style.margin;
}

/**
 * A guess at the ticks to a win, if the bands are at `positions` in `wait` ticks. Turning and earning go on side by
 * side, so the longer counts for most, but neither is ever free.
 */
export function ticksToWin(outlook: Outlook, positions: readonly number[], wait: number): number {
  const { world, style, layout, owed, guards, fuse, obstacles } = outlook;
  const struck = new Map<number, number>();
  const flows = outlook.springs.map(({ cell, from, until, landing: before }): Flow => {
    const landing = landingOf(world, obstacles, positions, cell);
    const start = Math.max(from, before?.cell === landing?.cell ? 0 : wait);
    if (landing && strikes(outlook, landing)) {
      const done = start + (landing.closes ? DWELL.closing : DWELL.filling);
      if (done <= until) struck.set(landing.cell, Math.min(done, struck.get(landing.cell) ?? done));
    }
    return { start, until, landing, rate: gainOf(outlook, landing) };
  });

  let lacking = owed;
  let turning = wait + turningLeft(outlook, positions);
  // With nothing else left to wait for, a fall is worth going a long way for.
  const urgency = owed > 0 ? 1 : 3;
  const aiming = (cell: number): number => {
    const usual = urgency * aimingAt(world, style, cell);
    return Math.min(usual, Math.max(0, (struck.get(cell) ?? Infinity) - wait) / 2);
  };
  for (const guard of guards) turning += 2 * aiming(guard);
  if (fuse !== NOWHERE) {
    const { lensCost } = lawsAt(world, layout.joint.cell);
    const early =
      Math.max(turning, lacking / style.income) - (struck.get(fuse) ?? Infinity) >
      leewayOf(outlook, lifeAt(world, layout.joint.cell));
    if (early)
      lacking +=
        style.without.includes('lens') || world.Tunnel.thread < lensCost / 2 ? 4 * lensCost : lensCost;
    turning += aiming(fuse);
  }
  for (const { start, until, landing } of flows) {
    // Torrent that shuts a guard goes on to tear its voice, unless a band is free to turn by then.
    const late = landing?.closes && wait > start + DWELL.closing + DWELL.tearing;
    if (
      !tears(outlook, landing && { ...landing, closes: landing.closes && !late }) ||
      until - start < DWELL.tearing
    )
      continue;
    // One that is still some way off can be seen to later.
    const nearness = Math.max(0.2, 1 - Math.max(0, start - wait) / 8);
    lacking += nearness * world.rules.weaveCost;
    turning += nearness * DWELL.tearing;
  }
  const earning = ticksToEarn(outlook, flows, lacking);
  const ticks = Math.sqrt(turning * turning + earning * earning);
  return ticks + ticksLostToLids(outlook, flows, struck, ticks);
}

/** Each eye that would open before the loop closes has to be shut again. */
function ticksLostToLids(
  outlook: Outlook,
  flows: readonly Flow[],
  struck: ReadonlyMap<number, number>,
  closing: number,
): number {
  const { world, style, guards, lids } = outlook;
  const { lidTicks } = world.rules;
  if (lidTicks === 0) return 0;
  const opens = lids.map(({ cell, left, voice }) => {
    if (world.Cell.frozen[cell]) return Infinity;
    const watered = flows.filter(
      ({ start, until, landing }) =>
        start < Math.min(left, until - 2) && landing && !landing.closes && voice.cells.includes(landing.cell),
    );
    return Math.max(left, ...watered.map(({ start, until }) => Math.min(until, start + 12) + lidTicks));
  });
  opens.push(...guards.map((guard) => (struck.get(guard) ?? Infinity) + 6 + lidTicks));
  const lost = (at: number): number => Math.max(0, Math.min(1, (0.8 * closing - at) / 12 + 0.5));
  return opens.reduce((sum, at) => sum + lost(at) * 1.2 * style.aiming, 0);
}

/** Whether a fall is torrent on a cell that the helix needs. */
export function tears({ world, layout }: Outlook, landing: Landing | undefined): boolean {
  if (!landing?.torrent || landing.closes || lawsAt(world, landing.cell).tearDrops === 0) return false;
  return layout.voices[bandOf(world, landing.cell)].cells.includes(landing.cell);
}

/** The thread a tick that a fall is worth. Torrent costs more than it drains, since it may tear. */
export function gainOf({ world, worth }: Outlook, landing: Landing | undefined): number {
  if (!landing || landing.closes) return 0;
  const { torrentCharge, rainCharge } = world.rules;
  return worth[landing.cell] * (landing.torrent ? (-1.6 * torrentCharge) / rainCharge : 1);
}

interface Flow {
  readonly start: number;
  readonly until: number;
  readonly landing?: Landing;
  readonly rate: number;
}

/** A spring that is not caught now may be later, and those still to be announced should earn what springs usually do. */
function ticksToEarn({ world, style }: Outlook, flows: readonly Flow[], thread: number): number {
  const { springEvery, springTicks, springNotice } = world.rules;
  const usual = (style.income * springEvery) / springTicks;
  const STEP = 4;
  let left = thread;
  for (let time = 0; left > 0; time += STEP) {
    if (time >= springNotice + springTicks) return time + left / style.income;
    let earned = STEP * style.income * Math.max(0, (time - springNotice) / springTicks);
    for (const { start, until, rate } of flows) {
      const hoped = usual * Math.min(1, time / (2 * springEvery));
      earned +=
        Math.max(0, Math.min(until, time + STEP) - Math.max(start, time)) *
        (rate > 0 ? Math.max(rate, hoped) : rate + hoped);
    }
    if (earned >= left) return time + (STEP * left) / earned;
    left -= earned;
  }
  return 0;
}

/** Whether a fall closes a watcher, or fills the fuse. */
export function strikes({ fuse }: Outlook, { cell, closes, torrent }: Landing): boolean {
  return closes || (cell === fuse && !torrent);
}

/** Whether a fall will reach the fuse within a few ticks, and last long enough, if no band is turned. */
export function isFuseLit(outlook: Outlook): boolean {
  const { fuse, busy } = outlook;
  return (
    busy === 0 &&
    outlook.springs.some(({ from, until, landing }) => {
      return from <= 2 && until >= DWELL.filling - 2 && landing?.cell === fuse && strikes(outlook, landing);
    })
  );
}
