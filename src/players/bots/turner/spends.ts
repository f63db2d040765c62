import type { Action } from '../../../../components/action.ts';
import { cone } from '../../../../components/gaze.ts';
import { bandOf, NOWHERE, placeOf } from '../../../../components/geometry.ts';
import { mismatch } from '../../../../components/links.ts';
import { strengthOf } from '../../../../components/snaps.ts';
import { cellsOf, stretchAt } from '../../../../components/stretches.ts';
import { inward, outward } from '../../../../components/topology.ts';
import { lens, type World } from '../../../../components/world.ts';
import { turnToward } from '../../insight/brush.ts';
import { type Gesture, LIFTING } from './gesture.ts';
import { priceOfCombing } from './grain.ts';
import { isParked } from './joints.ts';
import type { Outlook } from './outlook.ts';
import { SOAK_TICKS } from './reckoning.ts';
import { isFrozen, isWeave, type Voice } from './voices.ts';

/** The spends that the recipe would make now, best first. Each is reckoned as if it were the only one. */
export function* spendsOf(outlook: Outlook): Generator<Gesture, undefined> {
  const { board, joint, voices, turning, targets, budget, needed } = outlook;
  const { world } = board;
  const planted = world.Lens.cell[lens(world)];
  const built = turning === 0 && targets.length === 0;
  const closes = built && budget.fullPrice <= world.Tunnel.thread;
  if (isParked(world, joint)) {
    if (closes) yield { ...LIFTING, why: 'wake the storm' };
  } else if (planted !== NOWHERE && (!built || cone(world, planted).some((cell) => needed[cell])))
    yield LIFTING;

  if (closes) {
    for (const { cells } of voices) for (const cell of cells) yield* combing(outlook, cell, budget.fullPrice);
    for (const voice of voices) yield* weaving(outlook, voice);
  } else {
    yield* weavings(outlook);
    if (isNearing(outlook)) yield* combings(outlook);
  }
}

function isNearing({ board: { style }, turning, targets }: Outlook): boolean {
  return turning + style.nudging * targets.length <= style.nearing;
}

function isMute(world: World, { core, band }: Voice): boolean {
  return core.length < world.Band.laws[band].voiceLength;
}

/** Whole voices only: at once where rain lands, and elsewhere when thread is to spare or the end is near. */
function* weavings(outlook: Outlook): Generator<Gesture> {
  const { board, joint, voices, grain, budget, sky } = outlook;
  const { world, style } = board;
  const isUnder = ({ cells }: Voice, torrent: boolean): boolean =>
    sky.flows.some(
      ({ landing, from, until }) =>
        landing?.torrent === torrent &&
        !landing.shuts &&
        cells.includes(landing.cell) &&
        from < SOAK_TICKS &&
        until > SOAK_TICKS,
    );
  const isWet = (voice: Voice): boolean =>
    isMute(world, voice) && voice.guards.length === 0 && isUnder(voice, false);
  function keptFrom(voice: Voice): number {
    // Rain will soon bring the reserve back, unless the storm is already running down.
    if (isWet(voice)) return outlook.targets.some(({ cell }) => cell === joint.cell) ? 0 : budget.reserve;
    return budget.reserve + (isNearing(outlook) ? 0 : isMute(world, voice) ? style.float : Infinity);
  }
  const open = voices.filter(
    (voice) => voice.holes.length > 0 && !isFrozen(world, voice.holes) && !isUnder(voice, true),
  );
  for (const voice of open.sort((a, b) => Number(isWet(b)) - Number(isWet(a)) || b.strength - a.strength)) {
    const { band, core } = voice;
    const purse = world.Tunnel.thread - keptFrom(voice) - voice.price;
    if (purse < 0 && isWet(voice)) return;
    if (purse < 0) continue;
    // A leader costs less to comb before it grows.
    const strays =
      grain.follows[band] === band &&
      core.length > 0 &&
      world.Cell.alignment[core.first] !== grain.wanted[band];
    if (strays) yield* combing(outlook, core.first, purse);
    if (!strays || isWet(voice)) yield* weaving(outlook, voice);
  }
}

/** The leaders; and with thread to spare, those that follow them and lead others, to save waiting for their snaps. */
function* combings(outlook: Outlook): Generator<Gesture> {
  const { board, voices, grain, turning, budget } = outlook;
  const { world } = board;
  const { thread } = world.Tunnel;
  const whole = voices.filter(({ holes, cells }) => holes.length === 0 && !isFrozen(world, cells));
  for (const voice of whole) {
    if (grain.follows[voice.band] === voice.band && !isLed(world, voice))
      yield* combing(outlook, voice.core.first, thread - budget.reserve);
  }
  if (grain.price > 0 || (grain.lag - 1) * world.rules.snapGlitch <= turning) return;
  for (const { band, cells } of whole) {
    const leads = grain.follows.some((leader, other) => leader === band && other !== band);
    if (grain.lags[band] === 1 && leads)
      for (const cell of cells) yield* combing(outlook, cell, thread - budget.price);
  }
}

/** Whether a longer run rests against a voice, and would snap it back. */
function isLed(world: World, voice: Voice): boolean {
  return voice.cells
    .flatMap((cell) => [inward(world, cell), outward(world, cell)])
    .some((cell) => {
      const run = isWeave(world, cell) && stretchAt(world, cell);
      return run && strengthOf(world, run) > strengthOf(world, voice);
    });
}

function weaving({ board: { world, style }, grain }: Outlook, voice: Voice): Gesture[] {
  const { band, holes, core } = voice;
  if (holes.length === 0 || style.without.includes('weave')) return [];
  const alignment = core.length > 0 ? world.Cell.alignment[core.first] : grain.wanted[band];
  const moves = holes.map((cell): Action => ['weave', ...placeOf(world, cell), alignment]);
  return [
    {
      moves,
      why: isMute(world, voice) ? 'make a voice' : 'make its voice longer than the next',
    },
  ];
}

/** Brings the run of `cell` to the grain, if `purse` allows. */
function combing({ board, grain }: Outlook, cell: number, purse: number): Gesture[] {
  const { world, style } = board;
  const band = bandOf(world, cell);
  const [had, wanted] = [world.Cell.alignment[cell], grain.wanted[band]];
  const run = had === wanted || style.without.includes('comb') ? undefined : stretchAt(world, cell);
  if (!run || priceOfCombing(board, cellsOf(world, run), wanted) > purse) return [];
  const comb: Action = ['comb', ...placeOf(world, cell), turnToward(had, wanted)];
  return [{ moves: Array(mismatch(had, wanted)).fill(comb), why: 'make it agree with the rest' }];
}
