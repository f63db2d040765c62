import { NOWHERE } from '../../../components/geometry.ts';
import { bands, looseVortices, springs, turns, type World } from '../../../components/world.ts';
import { tick } from '../../../systems/tick.ts';
import { copyOf } from '../../engine/snapshot/copy.ts';
import { lidsOf, snapsOf } from './countdowns.ts';
import { HORIZON } from './foresight.ts';
import { isSilent, mendingOf, sungCells } from './lacks.ts';
import { isDusk, LONGEST_SKIP, type Moment, NOTICE_TICKS } from './moment.ts';

/** The next tick worth a decision in a world whose bands are turned. It plays a copy on, a little past that tick. */
export function nextDecision(world: World): Moment {
  const copy = copyOf(world);
  const wanted = threadWanted(world);
  let first: Moment | undefined;
  for (let wait = 1; wait <= (first?.wait ?? LONGEST_SKIP) + NOTICE_TICKS; wait++) {
    const before = glanceAt(copy);
    tick(copy);
    const harm = harmIn(copy, before);
    // Harm that is nearer than the notice was already on show when the player chose to go on.
    if (harm && wait > NOTICE_TICKS) return { ...harm, wait: wait - NOTICE_TICKS };
    const reason = harm ?? reasonIn(copy, before, wanted);
    if (reason) first ??= { ...reason, wait };
    if (copy.Tunnel.outcome !== 'playing') break;
  }
  return first && first.wait <= LONGEST_SKIP ? first : { wait: LONGEST_SKIP, why: 'quiet' };
}

type Reason = Omit<Moment, 'wait'>;

/** What a tick is compared with. */
interface Glance {
  readonly turning: boolean;
  readonly held: number;
  readonly omen: number;
  readonly awake: number;
  /** The cells of the voices. */
  readonly sung: readonly number[];
}

function glanceAt(world: World): Glance {
  return {
    turning: turns(world).length > 0,
    held: world.Tunnel.held,
    omen: world.Tunnel.omen,
    awake: looseVortices(world).length,
    sung: sungCells(world),
  };
}

/** What must be seen coming. */
function harmIn(world: World, before: Glance): Reason | undefined {
  if (before.held > 0 && world.Tunnel.held === 0) return { why: 'breaks' };
  // With the bands at rest, the spring's own start has already been a stop.
  const blink = before.turning && world.news.find(({ kind }) => kind === 'blink');
  if (blink && looseVortices(world).length > before.awake) return { why: 'waking', cell: blink.cell };
  const spent = world.news.find(({ kind }) => kind === 'spent');
  if (spent && looseVortices(world).length === 0) return { why: 'spent', cell: spent.cell };
  const hurt = world.news.find(
    ({ kind, cell }) => (kind === 'unravelled' || kind === 'eye') && before.sung.includes(cell),
  );
  return hurt && { why: hurt.kind as 'unravelled' | 'eye', cell: hurt.cell };
}

/** What may be seen as it happens. While a band turns or the helix holds, the player has already decided. */
function reasonIn(world: World, before: Glance, wanted: number): Reason | undefined {
  const { Tunnel, Spring, news } = world;
  if (Tunnel.outcome !== 'playing') return { why: 'over' };
  if (Tunnel.dissolving === 1) return { why: 'dissolving' };
  if (Tunnel.held === 0 && isDusk(world)) return { why: 'dusk' };
  const winsFirst = Tunnel.held > 0 && world.rules.holdTicks - Tunnel.held < Tunnel.eyeWait;
  if (Tunnel.omen !== NOWHERE && before.omen === NOWHERE && !winsFirst)
    return { why: 'eye', cell: Tunnel.omen };
  if (Tunnel.held > 0 || turns(world).length > 0) return undefined;
  if (before.turning) return { why: 'rested' };
  const changed = news.find(({ kind }) => kind === 'blink' || kind === 'storm');
  if (changed) return { why: changed.kind as 'blink' | 'storm', cell: changed.cell };
  const snapped = news.find(({ kind, cell }) => kind === 'snap' && sungCells(world).includes(cell));
  if (snapped && snapsOf(world).length === 0) return { why: 'snap', cell: snapped.cell };
  const lid = lidsOf(world).find(
    ({ cell, ticksLeft }) => ticksLeft === HORIZON && before.sung.includes(cell),
  );
  if (lid) return { why: 'eye', cell: lid.cell };
  const spring = springs(world).find((each) => Spring.from[each] === Tunnel.tick);
  if (spring !== undefined) return { why: 'spring', cell: Spring.cell[spring] };
  return Tunnel.thread >= wanted ? { why: 'thread' } : undefined;
}

/** The next sum worth stopping for: the cheapest missing voice, and then all of them. */
function threadWanted(world: World): number {
  const prices = bands(world)
    .filter((band) => isSilent(world, band))
    .map((band) => mendingOf(world, band).price);
  const wants = [Math.min(...prices), prices.reduce((sum, price) => sum + price, 0)];
  return Math.min(...wants.filter((price) => price > world.Tunnel.thread));
}
