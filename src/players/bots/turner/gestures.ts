import type { Action } from '../../../../components/action.ts';
import { fallFrom } from '../../../../components/fall.ts';
import { cone } from '../../../../components/gaze.ts';
import { bandOf, beside, NOWHERE, placeOf } from '../../../../components/geometry.ts';
import { mismatch } from '../../../../components/links.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { strengthOf } from '../../../../components/snaps.ts';
import { stretchAt } from '../../../../components/stretches.ts';
import { inward, outward } from '../../../../components/topology.ts';
import { bands, lens } from '../../../../components/world.ts';
import { turnToward } from '../../insight/brush.ts';
import { lifeOf } from '../../insight/countdowns.ts';
import { landingOf } from './aim.ts';
import { type Gesture, WAIT_TICKS, WAITING } from './gesture.ts';
import { alignmentOf, priceOfCombing, snappingOf } from './grain.ts';
import { isVortex, lifeAt } from './joints.ts';
import { DWELL, isFuseLit, leewayOf, type Outlook, tears, turningLeft } from './outlook.ts';
import { turnings } from './turnings.ts';
import { isNear, isWeave } from './voices.ts';

/** The gestures worth making, in the order that the recipe prefers them. There is always one. */
export function* gesturesOf(outlook: Outlook): Generator<Gesture, undefined> {
  const { world, style, busy } = outlook;
  yield* dammings(outlook);
  if (world.Tunnel.held > 0) return yield WAITING;
  if (!style.without.includes('lens')) yield* lensGestures(outlook);
  if (!style.without.includes('weave')) yield* weavings(outlook);
  if (!style.without.includes('comb')) yield* combings(outlook);
  if (busy > 0 || style.without.includes('turn')) return yield WAITING;
  const { omen, eyeWait } = world.Tunnel;
  if (omen !== NOWHERE && eyeWait <= WAIT_TICKS + 1)
    yield {
      moves: [
        ['turn', 0, -1],
        ['turn', 0, 1],
      ],
      why: 'keep an eye from opening',
    };
  yield* turnings(outlook);
}

/** The ticks until the helix could close, given its storm. */
function ticksToClose(outlook: Outlook): number {
  const { world, layout, grain, positions, busy, owed, style, guards } = outlook;
  const unlike = bands(world).filter(
    (band) => priceOfCombing(world, layout.voices[band], grain.wanted[band]) > 0,
  );
  const snapping =
    unlike.length > 0 && owed > -world.rules.voiceLength * unlike.length ? snappingOf(world) : 0;
  const turning = busy + turningLeft(outlook, positions) + guards.length * style.aiming;
  return Math.max(turning + snapping, owed / style.income);
}

/** Whether every band stands in its place and the weaving is paid for, so that only alignments are left to settle. */
function isBuilt(outlook: Outlook): boolean {
  const { owed, grain, busy, positions, guards } = outlook;
  return owed <= grain.price && busy + turningLeft(outlook, positions) + guards.length === 0;
}

/** Whether the joint's storm is awake, and will be spent before it is needed. */
function needsParking(outlook: Outlook): boolean {
  const { world, layout, style } = outlook;
  const { cell } = layout.joint;
  const loose = isVortex(world, cell) && !world.Cell.frozen[cell] && !isBuilt(outlook);
  return (
    loose &&
    !style.without.includes('lens') &&
    ticksToClose(outlook) > leewayOf(outlook, lifeOf(world, cell)) + style.margin
  );
}

function* lensGestures(outlook: Outlook): Generator<Gesture> {
  const { world, layout } = outlook;
  const { cell, way } = layout.joint;
  const planted = world.Lens.cell[lens(world)];
  const perch = beside(world, cell, -way);
  const justLifted = world.news.some(({ kind }) => kind === 'lens');
  if (!justLifted && needsParking(outlook) && world.Tunnel.thread >= lawsAt(world, perch).lensCost)
    yield { moves: [['lens', ...placeOf(world, perch)]], why: 'keep the storm until the loop is ready' };
  const snapping = snappingOf(world);
  if (planted === NOWHERE) {
    const closing = ticksToClose(outlook) + (outlook.fuse === NOWHERE ? 0 : DWELL.filling);
    const lid = outlook.lids.find(({ left }) => left <= snapping + WAIT_TICKS && left < closing);
    if (
      lid &&
      !justLifted &&
      mayHold(outlook, lid.cell) &&
      world.Tunnel.thread >= lawsAt(world, lid.cell).lensCost
    )
      yield { moves: [['lens', ...placeOf(world, lid.cell)]], why: 'hold an eye shut' };
  } else if (isNear(world, planted, cell) && isVortex(world, cell)) {
    const leeway = Math.max(0, leewayOf(outlook, lifeOf(world, cell)) - snapping);
    if ((isBuilt(outlook) && outlook.owed <= 0) || ticksToClose(outlook) <= leeway)
      yield { moves: [['lens']], why: 'wake the storm' };
  } else if (
    outlook.lids.some((lid) => lid.cell === planted) ? !mayHold(outlook, planted) : !isDam(outlook, planted)
  )
    yield { moves: [['lens']], why: 'thaw what the Lens holds' };
}

/** Whether there is still work to do, and the Lens on this shut eye would be in the way of none of it. */
function mayHold(outlook: Outlook, lid: number): boolean {
  const { world, layout, fuse, guards } = outlook;
  const wanted = [
    fuse,
    ...guards,
    ...layout.voices.flatMap(({ holes }) => holes.filter((cell) => !isWeave(world, cell))),
  ];
  const isNeeded = (cell: number): boolean =>
    wanted.some((each) => each !== NOWHERE && isNear(world, each, cell));
  return (!isBuilt(outlook) || fuse !== NOWHERE) && !cone(world, lid).some(isNeeded);
}

function isHarmless({ world, layout }: Outlook, origin: number): boolean {
  const isNeeded = (cell: number): boolean =>
    cell === layout.joint.cell || layout.voices[bandOf(world, cell)].cells.includes(cell);
  return !cone(world, origin).some(isNeeded);
}

/** Whether the Lens is out of the helix's way, and no fall is wanted any more. */
function isDam(outlook: Outlook, planted: number): boolean {
  return isHarmless(outlook, planted) && outlook.busy + turningLeft(outlook, outlook.positions) <= WAIT_TICKS;
}

/** Once the bands are in place they cannot dodge, so a torrent is stopped with the Lens, or its spring is woven over. */
function* dammings(outlook: Outlook): Generator<Gesture> {
  const { world, style, busy, positions } = outlook;
  if (busy > 0 || turningLeft(outlook, positions) > 0 || outlook.guards.length > 0) return;
  const why = 'stop a torrent';
  for (const { cell, from, until, landing } of outlook.springs) {
    if (from > WAIT_TICKS || until < DWELL.tearing || !tears(outlook, landing)) continue;
    if (world.Tunnel.held > 0 && world.rules.holdTicks - world.Tunnel.held < from + DWELL.tearing) continue;
    const { lensCost, weaveCost } = lawsAt(world, cell);
    const dam = [cell, ...fallFrom(world, cell).cells].findLast((each) => isHarmless(outlook, each));
    const isFree = world.Lens.cell[lens(world)] === NOWHERE && !style.without.includes('lens');
    if (dam !== undefined && isFree && world.Tunnel.thread >= lensCost)
      yield { moves: [['lens', ...placeOf(world, dam)]], why };
    else if (!style.without.includes('weave') && world.Tunnel.thread >= weaveCost)
      yield { moves: [['weave', ...placeOf(world, cell), 0]], why };
  }
}

/** Whole voices only, and first those that a fall would land on. */
function* weavings(outlook: Outlook): Generator<Gesture> {
  const { world, layout, grain, positions, obstacles, fuse } = outlook;
  const { joint, voices } = layout;
  const { frozen } = world.Cell;
  const { weaveCost, lensCost } = lawsAt(world, joint.cell);
  const unmade = !isVortex(world, joint.cell);
  const lit = fuse !== NOWHERE && isFuseLit(outlook);
  const early =
    lit &&
    ticksToClose(outlook) > DWELL.filling + lifeAt(world, joint.cell) &&
    !outlook.style.without.includes('lens');
  const purse = world.Tunnel.thread - (early || needsParking(outlook) ? lensCost : 0);
  if (unmade && lit && !isWeave(world, joint.cell) && !frozen[joint.cell] && purse >= weaveCost)
    yield {
      moves: [['weave', ...placeOf(world, joint.cell), 0]],
      why: 'let the fall make a storm of one cell',
    };

  const solid = obstacles.slice();
  for (const voice of voices) for (const cell of voice.holes) solid[cell] |= 1;
  const rain = voices.map(() => 0);
  const threatened: (number | undefined)[] = [];
  for (const { cell, from, until } of outlook.springs) {
    const landing = landingOf(world, solid, positions, cell);
    if (from <= WAIT_TICKS && until > DWELL.tearing && tears(outlook, landing))
      threatened.push(landing?.cell);
    const band = landing && !landing.torrent ? bandOf(world, landing.cell) : undefined;
    if (band !== undefined && voices[band].cells.includes(landing?.cell as number))
      rain[band] += until - from;
  }
  const offers = voices.flatMap((voice, band) => {
    // The cell beside an unmade joint stays open, or the two would be one run.
    const holes = voice.holes.filter(
      (cell) => !isWeave(world, cell) && !(unmade && cell === beside(world, joint.cell, joint.way)),
    );
    const price = holes.length * world.Band.laws[band].weaveCost;
    const whole = !(unmade && band === bandOf(world, joint.cell));
    const merit = whole ? (rain[band] + 12 + 2 * band) / price : 0;
    return holes.length === 0 ||
      holes.some(
        (cell) =>
          frozen[cell] || (threatened.includes(cell) && !(isBuilt(outlook) && outlook.owed <= -weaveCost)),
      )
      ? []
      : [{ band, holes, price, merit }];
  });
  for (const { band, holes, price } of offers.sort((a, b) => b.merit - a.merit)) {
    const leads = grain.leaders.includes(band) && !outlook.style.without.includes('comb');
    const combing = leads ? priceOfCombing(world, voices[band], grain.wanted[band]) : 0;
    if (price + combing > purse) {
      if (rain[band] > 0) return;
      continue;
    }
    const alignment = (combing === 0 ? alignmentOf(world, voices[band]) : undefined) ?? grain.wanted[band];
    // Combed before it grows, a scrap costs less.
    if (combing > 0 && combsOf(outlook, band).length > 0) yield combGesture(outlook, band);
    else
      yield {
        moves: holes.map((cell) => ['weave', ...placeOf(world, cell), alignment]),
        why: `give band ${band} its voice`,
      };
  }
}

/** Leaders once the weaving is done; and with thread to spare near the end, the rest, to save waiting for their snaps. */
function* combings(outlook: Outlook): Generator<Gesture> {
  const { world, layout, grain, owed, positions, busy } = outlook;
  const closing = busy + turningLeft(outlook, positions);
  if (owed > 0 && layout.voices.some(({ holes }) => holes.filter((cell) => !isWeave(world, cell)).length > 1))
    return;
  if (closing > 4 * world.rules.snapGlitch) return;
  const purse = world.Tunnel.thread - (needsParking(outlook) ? world.rules.lensCost : 0);
  const followers =
    closing <= WAIT_TICKS && grain.price === 0
      ? bands(world).filter((band) => !grain.leaders.includes(band))
      : [];
  for (const band of [...grain.leaders, ...followers]) {
    const price = priceOfCombing(world, layout.voices[band], grain.wanted[band]);
    const affordable = price <= (followers.includes(band) ? Math.min(purse, -owed) : purse);
    const lasts = closing <= WAIT_TICKS && outlook.fuse === NOWHERE;
    if (price > 0 && affordable && (lasts || !isLed(outlook, band)) && combsOf(outlook, band).length > 0)
      yield combGesture(outlook, band);
  }
}

/** Whether a longer run rests against a band's voice, and would snap it back. */
function isLed({ world, layout }: Outlook, band: number): boolean {
  const voice = layout.voices[band];
  const near = voice.cells
    .flatMap((cell) => [inward(world, cell), outward(world, cell)])
    .flatMap((cell) => stretchAt(world, cell) ?? []);
  return snappingOf(world) > 0 && near.some((run) => strengthOf(world, run) > strengthOf(world, voice));
}

/** The combs that bring the first stray run of a band's voice to the grain. None while a gaze splits the voice. */
function combsOf({ world, layout, grain }: Outlook, band: number): Action[] {
  const { alignment, frozen } = world.Cell;
  const { cells } = layout.voices[band];
  const wanted = grain.wanted[band];
  const stray = cells.find((cell) => isWeave(world, cell) && alignment[cell] !== wanted);
  if (stray === undefined || cells.some((cell) => frozen[cell])) return [];
  return Array(mismatch(alignment[stray], wanted)).fill([
    'comb',
    ...placeOf(world, stray),
    turnToward(alignment[stray], wanted),
  ]);
}

function combGesture(outlook: Outlook, band: number): Gesture {
  return { moves: combsOf(outlook, band), why: `make band ${band} agree with the rest` };
}
