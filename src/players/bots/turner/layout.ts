import { skyOver, skyOverGaze } from '../../../../components/fall.ts';
import {
  bandOf,
  columnOf,
  innerBand,
  LARGEST_SHAPE,
  perBand,
  wrap,
} from '../../../../components/geometry.ts';
import { lawsAt } from '../../../../components/phases.ts';
import type { Laws } from '../../../../components/ruleset.ts';
import { ticksToTurn } from '../../../../components/turns.ts';
import type { World } from '../../../../components/world.ts';
import { type SpringCount, springsOf } from '../../insight/countdowns.ts';
import { restOf } from '../../insight/rest.ts';
import { columnsTo, depthOf } from './aim.ts';
import { isVortex, type Joint, jointsIn, keeperOf, voiceAt } from './joints.ts';
import type { Style } from './style.ts';
import { isWeave, type Landmarks, landmarksOf, type Voice, voicesIn } from './voices.ts';

/** A whole helix: which voice each band is to have, and where it is to stand. */
export interface Layout {
  readonly joint: Joint;
  readonly voices: readonly Voice[];
  readonly positions: readonly number[];
  /** In ticks, with thread counted by the style's `thrift`. */
  readonly cost: number;
}

/** The voices of a band that are considered, where bands may be turned. */
const VOICES_TRIED = 4;
/** The most ticks that it expects to save by turning the joint's band too. */
const MOST_SAVED = 30;

/** What all the layouts of one position are worked out from. */
interface Survey {
  readonly world: World;
  readonly style: Style;
  readonly marks: Landmarks;
  readonly springs: readonly SpringCount[];
  readonly positions: readonly number[];
  readonly voices: readonly Voice[][];
  /** By band, the ticks to turn it to each column clockwise of where it will rest. */
  readonly ticks: readonly number[][];
  /** By band, a row's `leads`, once they have been worked out. */
  readonly leads: number[][][][];
}

/** The quicker way to turn a band by `columns`, or by a whole lap less. */
export function quickestTurn(world: World, band: number, columns: number): number {
  const forward = wrap(columns, world.shape.columns);
  const back = forward - world.shape.columns;
  return ticksToTurn(world, band, forward) <= ticksToTurn(world, band, back) ? forward : back;
}

// A band's pace follows from its laws alone, and a search asks for it thousands of times.
const paces = new WeakMap<Laws, number[]>();

function turningTicks(world: World, band: number): number[] {
  const [laws, { columns: length }] = [world.Band.laws[band], world.shape];
  const known = paces.get(laws);
  if (known?.length === length) return known;
  const ticks = Array.from({ length }, (_, by) => ticksToTurn(world, band, quickestTurn(world, band, by)));
  paces.set(laws, ticks);
  return ticks;
}

function surveyOf(world: World, style: Style): Survey {
  const marks = landmarksOf(world);
  const mayTurn = !style.without.includes('turn');
  return {
    world,
    style,
    marks,
    springs: springsOf(world),
    leads: [],
    positions: restOf(world).positions,
    voices: perBand(world, (band) =>
      voicesIn(world, marks, band, !mayTurn).slice(0, mayTurn ? VOICES_TRIED : undefined),
    ),
    ticks: perBand(world, (band) =>
      turningTicks(world, band).map((ticks) => (mayTurn || ticks === 0 ? ticks : Infinity)),
    ),
  };
}

/** The best layout through each joint, cheapest first. One that costs `slack` more than the cheapest may be left out. */
export function layoutsOf(world: World, style: Style, slack = 0): Layout[] {
  const survey = surveyOf(world, style);
  const ends = survey.voices.flatMap((voices) => voices.slice(0, 2));
  const layouts: Layout[] = [];
  let lowest = Infinity;
  for (const joint of jointsIn(world, ends, !style.without.includes('turn'))) {
    const layout = cheapest(survey, joint, lowest + slack);
    if (!layout) continue;
    layouts.push(layout);
    lowest = Math.min(lowest, layout.cost);
  }
  return layouts.sort((a, b) => a.cost - b.cost);
}

export function layoutThrough(world: World, style: Style, joint: Joint): Layout | undefined {
  return cheapest(surveyOf(world, style), joint, Infinity);
}

/** The ticks that it should take to bring a fall to `cell`: more, the fewer the bands whose springs can reach it. */
export function aimingAt(world: World, style: Style, cell: number): number {
  const band = bandOf(world, cell);
  const rain = skyOver(world, band);
  // Torrent closes an eye too, but has more in its way.
  const sky = world.Cell.frozen[cell] ? (rain + skyOverGaze(world, band)) / 2 : rain;
  return style.aiming * (0.5 + 2 / (sky + 0.2));
}

/** The same, but less if a spring on the timetable is near, and more if none is. */
function aimingFrom({ world, style, positions, springs }: Survey, cell: number): number {
  let ticks = 1.5 * aimingAt(world, style, cell);
  for (const { cell: spring, startsIn, endsIn } of springs) {
    const depth = depthOf(world, spring, cell);
    if (depth < 2) continue;
    const turning = Math.abs(columnsTo(world, positions, spring, cell)) * world.rules.turnTicks;
    if (turning + 8 < endsIn)
      ticks = Math.min(ticks, style.aiming / 3 + 1.3 * turning + startsIn / 3 + depth);
  }
  return ticks;
}

function costOfVoice(survey: Survey, { price, guards }: Voice): number {
  const { thrift, upkeep } = survey.style;
  const again = survey.world.rules.lidTicks > 0 ? upkeep : 0;
  return guards.reduce((sum, guard) => sum + aimingFrom(survey, guard) + again, price * thrift);
}

function costOfJoint(survey: Survey, joint: Joint): number {
  const { world, style, marks } = survey;
  const { weaveCost, lensCost } = lawsAt(world, joint.cell);
  if (!isVortex(world, joint.cell)) {
    const aiming = style.without.includes('turn') ? 0 : style.aiming / 2 + aimingFrom(survey, joint.cell);
    return aiming + (isWeave(world, joint.cell) ? 0 : weaveCost * style.thrift);
  }
  const keeper = keeperOf(world, marks, joint);
  if (keeper !== undefined) return style.without.includes('turn') ? Infinity : aimingFrom(survey, keeper);
  return world.Cell.frozen[joint.cell] ? 0 : lensCost * style.thrift;
}

/** The bands in order, going inward from the joint's and round to it again, each with the voices that it may have. */
interface Loop {
  readonly joint: Joint;
  readonly rows: readonly Row[];
}

interface Row {
  readonly band: number;
  readonly voices: readonly Voice[];
  readonly costs: readonly number[];
  /** The least that the rows after it can cost. */
  readonly rest: number;
  /** For each voice of the row before and each of this one, the leads at which they link. */
  readonly leads: readonly (readonly number[][])[];
}

function loopThrough(survey: Survey, joint: Joint): Loop | undefined {
  const { world, marks } = survey;
  const { bands } = world.shape;
  const own = voiceAt(world, marks, joint);
  if (!own) return undefined;
  const home = bandOf(world, joint.cell);
  const keeper = keeperOf(world, marks, joint);
  const voicesAt = (band: number): readonly Voice[] => (band === home ? [own] : survey.voices[band]);
  const rows: Row[] = [];
  for (let [step, rest] = [bands - 1, 0]; step >= 0; step--) {
    const [outer, band] = [(home + step) % bands, (home + step + 1) % bands];
    const voices = voicesAt(band);
    const costs = voices.map((voice) => costOfVoice(survey, voice));
    const jointed = step === (joint.partner > 0 ? 0 : bands - 1) ? joint : undefined;
    const link = (): number[][][] =>
      voicesAt(outer).map((over) =>
        voices.map((under) => leadsThatLink(survey, over, under, keeper, jointed)),
      );
    // Borders away from the joint's band are the same for every joint.
    const shared = outer !== home && band !== home;
    if (shared) survey.leads[band] ??= link();
    rows.unshift({ band, voices, costs, rest, leads: shared ? survey.leads[band] : link() });
    rest += Math.min(...costs);
  }
  return { joint, rows };
}

/** Solves the loop with the joint's band left as it is, and then again wherever the whole layout could best be moved to. */
function cheapest(survey: Survey, joint: Joint, bound: number): Layout | undefined {
  const loop = loopThrough(survey, joint);
  if (!loop) return undefined;
  const base = costOfJoint(survey, joint);
  const layout = solve(survey, loop, 0, base, bound + MOST_SAVED);
  if (!layout) return undefined;
  const turning = (by: number): number =>
    layout.positions.reduce(
      (sum, at, band) =>
        sum + survey.ticks[band][wrap(at + by - survey.positions[band], survey.world.shape.columns)],
      0,
    );
  const costs = survey.ticks[0].map((_, by) => turning(by));
  const first = costs.indexOf(Math.min(...costs));
  const best = (first > 0 && solve(survey, loop, first, base, layout.cost)) || layout;
  return best.cost < bound ? best : undefined;
}

// Reused buffers, by row and then by voice and turn: the least cost so far, and the state of the row before that gave it.
const least = Array.from(
  { length: LARGEST_SHAPE.bands + 1 },
  () => new Float64Array(LARGEST_SHAPE.columns * LARGEST_SHAPE.columns),
);
const came = least.map(({ length }) => new Uint16Array(length));

/** The cheapest layout in which the joint's band is turned by `first`, by dynamic programming. */
function solve(
  survey: Survey,
  { joint, rows }: Loop,
  first: number,
  base: number,
  bound: number,
): Layout | undefined {
  const { columns, bands } = survey.world.shape;
  least[0].fill(Infinity, 0, columns)[first] = base;
  for (const [step, { band, voices, costs, rest, leads }] of rows.entries()) {
    const [before, after, turning] = [least[step], least[step + 1], survey.ticks[band]];
    after.fill(Infinity, 0, voices.length * columns);
    for (let from = 0; from < leads.length * columns; from++) {
      if (before[from] + rest >= bound) continue;
      const [turned, linking] = [from % columns, leads[Math.floor(from / columns)]];
      for (let voice = 0; voice < voices.length; voice++) {
        const paid = before[from] + costs[voice];
        if (paid + rest >= bound) continue;
        for (const lead of linking[voice]) {
          const turn = turned + lead < columns ? turned + lead : turned + lead - columns;
          const to = voice * columns + turn;
          if (paid + turning[turn] >= after[to]) continue;
          after[to] = paid + turning[turn];
          came[step + 1][to] = from;
        }
      }
    }
  }
  const cost = least[bands][first];
  if (cost >= bound) return undefined;
  const [voices, positions]: [Voice[], number[]] = [[], []];
  for (let [step, state] = [bands, first]; step > 0; state = came[step--][state]) {
    const { band } = rows[step - 1];
    voices[band] = rows[step - 1].voices[Math.floor(state / columns)];
    positions[band] = survey.positions[band] + (state % columns);
  }
  return { joint, voices, positions, cost };
}

/**
 * How much further than the outer band the inner may be turned, for two voices to touch with neither in a gaze from
 * the other's band. At a joint there is one way only: the partner's end on the vortex, and the voices clear of each other.
 */
function leadsThatLink(survey: Survey, outer: Voice, inner: Voice, keeper?: number, joint?: Joint): number[] {
  const { world, marks, positions } = survey;
  const { columns, seamBand, seamShift } = world.shape;
  const band = bandOf(world, outer.first);
  const below = innerBand(world, band);
  const watchersBy = (voice: Voice): number[] =>
    marks.watchers
      .filter(
        (cell) =>
          bandOf(world, cell) === bandOf(world, voice.first) &&
          cell !== keeper &&
          !voice.guards.includes(cell),
      )
      .map((cell) => cell - voice.first);
  const [over, under] = [watchersBy(outer), watchersBy(inner)];
  const standing =
    columnOf(world, outer.first) +
    positions[band] +
    (band === seamBand ? seamShift : 0) -
    columnOf(world, inner.first) -
    positions[below];
  // An offset is the column of the outer voice's first cell, counted from the inner's.
  const jointed = joint && (joint.way === joint.partner ? inner.length : -outer.length);
  const mayTurn = !survey.style.without.includes('turn');
  const leads: number[] = [];
  for (let offset = jointed ?? 1 - outer.length; offset <= (jointed ?? inner.length - 1); offset++) {
    const gazed =
      over.some((at) => wrap(at + offset, columns) < inner.length) ||
      under.some((at) => wrap(at + 2 - offset, columns) < outer.length + 4);
    const lead = wrap(standing - offset, columns);
    if (!gazed && (lead === 0 || mayTurn)) leads.push(lead);
  }
  return leads;
}
