import { type Action, SHOVE_STEPS, type Turn } from '../../../components/action.ts';
import { bandOf, cellAt, innerBand, outerBand } from '../../../components/geometry.ts';
import { inwardLink, Link } from '../../../components/links.ts';
import { reaches } from '../../../components/threshold.ts';
import type { World } from '../../../components/world.ts';
import { act } from '../../../systems/moves/act.ts';
import { spin } from '../../../systems/spin.ts';
import { tick } from '../../../systems/tick.ts';
import type { ScratchWorld } from '../../engine/snapshot/scratch.ts';

// Turns gestures on a band (match, nudge, close a watcher) into ordinary shoves.

/** A move, and the ticks that pass before it is made. */
export type Due = readonly [wait: number, action: Action];

/** A nudge is judged over this many ticks, and takes its shove back within the first few. */
const NUDGE = { ticks: 20, longestWait: 6 };
/** A tick of strained links counts against a nudge as much as this many ticks a column out of place. */
const STRAIN_WEIGHT = 2;
const MOST_MATCHING_SHOVES = 8;

/** The strengths that this world's shoves can have, in fifths, weakest first. */
export function strengthsIn(world: World): number[] {
  return world.rules.fineShoves ? [1, 2, 3, 4, SHOVE_STEPS] : [SHOVE_STEPS];
}

export function shoveOf(band: number, fifths: number): Action {
  return ['shove', band, fifths / SHOVE_STEPS];
}

/** The shoves that bring a band nearest to the pace of its two neighbours; none if it is there already. */
export function matching(world: World, band: number): Due[] {
  const step = strengthsIn(world)[0];
  const stepSpin = (world.Band.laws[band].shoveSpin * step) / SHOVE_STEPS;
  const gap = lag(world, band);
  const steps = stepSpin > 0 ? Math.round(Math.abs(gap) / stepSpin) : 0;
  const fifths = Math.min(steps * step, MOST_MATCHING_SHOVES * SHOVE_STEPS);
  return Array.from({ length: Math.ceil(fifths / SHOVE_STEPS) }, (_, made) => [
    0,
    shoveOf(band, Math.sign(gap) * Math.min(SHOVE_STEPS, fifths - made * SHOVE_STEPS)),
  ]);
}

/** How much slower a band is than the mean of its neighbours. */
function lag(world: World, band: number): number {
  const { spin: spins } = world.Band;
  return (spins[outerBand(world, band)] + spins[innerBand(world, band)]) / 2 - spins[band];
}

/** A shove, and perhaps a part of it taken back later, that leave a band one column further round. */
export function nudging(spare: ScratchWorld, world: World, band: number, turn: Turn): Due[] {
  const left = drift(spare.of(world), band);
  const pushed = spare.of(world);
  act(pushed, shoveOf(band, SHOVE_STEPS));
  // Spin is linear, so one full shove tells what any shoves will do.
  const gained = drift(pushed, band).map((side, index) => side.map((at, time) => at - left[index][time]));
  const { strainSlip } = world.Band.laws[band];

  function fault([push, back, wait]: number[]): number {
    let sum = 0;
    for (const [side, course] of left.entries()) {
      let before = course[0];
      for (let time = 1; time <= NUDGE.ticks; time++) {
        const moved = (push * gained[side][time] - back * (gained[side][time - wait] ?? 0)) / SHOVE_STEPS;
        const at = course[time] + turn * moved;
        sum += Math.abs(Math.round(at) - Math.round(course[time]) - turn) + (moved - 1) ** 2;
        if (reaches(Math.abs(at - before), strainSlip)) sum += STRAIN_WEIGHT;
        before = at;
      }
    }
    return sum;
  }

  const strengths = strengthsIn(world);
  const waits = Array.from({ length: NUDGE.longestWait }, (_, index) => index + 1);
  const ways = strengths.flatMap((push) => [
    [push, 0, 0],
    ...strengths.filter((back) => back <= push).flatMap((back) => waits.map((wait) => [push, back, wait])),
  ]);
  const faults = ways.map(fault);
  const [push, back, wait] = ways[faults.indexOf(Math.min(...faults))];
  const first: Due = [0, shoveOf(band, turn * push)];
  return back === 0 ? [first] : [first, [wait, shoveOf(band, -turn * back)]];
}

/** How far a band stands ahead of each of its neighbours, now and after each tick of spinning. */
function drift(copy: World, band: number): number[][] {
  const { position } = copy.Band;
  const neighbours = [outerBand(copy, band), innerBand(copy, band)];
  const courses: number[][] = [[], []];
  for (let time = 0; time <= NUDGE.ticks; time++) {
    for (const [side, other] of neighbours.entries()) courses[side].push(position[band] - position[other]);
    spin.run(copy);
  }
  return courses;
}

/** The gentlest shove that closes the watcher on `cell`, taken back a tick later; none if no shove will. */
export function blinking(spare: ScratchWorld, world: World, cell: number): Due[] {
  const own = bandOf(world, cell);
  const risk = (band: number): number => crossings(world, band) + crossings(world, outerBand(world, band));
  // The watcher feels the slip of either border, so a neighbour will do if less hangs on it.
  const bands = [own, outerBand(world, own), innerBand(world, own)].sort((a, b) => risk(a) - risk(b));
  for (const band of bands) {
    const away = lag(world, band) > 0 ? -1 : 1;
    for (const fifths of strengthsIn(world).flatMap((strength) => [away * strength, -away * strength])) {
      const copy = spare.of(world);
      act(copy, shoveOf(band, fifths));
      tick(copy);
      if (!copy.news.some((news) => news.kind === 'blink' && news.cell === cell)) continue;
      return [
        [0, shoveOf(band, fifths)],
        [1, shoveOf(band, -fifths)],
      ];
    }
  }
  return [];
}

/** The conductive links across a band's inward border. */
function crossings(world: World, band: number): number {
  const row = Array.from({ length: world.shape.columns }, (_, column) => cellAt(world, band, column));
  return row.filter((cell) => inwardLink(world, cell) === Link.Conductive).length;
}
