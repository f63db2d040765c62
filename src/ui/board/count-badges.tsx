import type { VNode } from 'preact';
import { bandOf, beside } from '../../../components/geometry.ts';
import { Phase } from '../../../components/stores.ts';
import { cellsOf, longestStretch, stretchAt } from '../../../components/stretches.ts';
import { inward } from '../../../components/topology.ts';
import type { World } from '../../../components/world.ts';
import type {
  LidCount,
  SnapCount,
  SpringCount,
  StrikeCount,
  VortexCount,
} from '../../players/insight/countdowns.ts';
import { HORIZON } from '../../players/insight/foresight.ts';
import type { Counts } from '../session/counts.ts';
import type { Badge } from './badges.tsx';

// What each count says, and on which cell.

const DROP = 'M0-16C5-9 11-5 11 1A11 11 0 0 1-11 1C-11-5-5-9 0-16Z';
const LID = 'M-15-1Q0-19 15-1Q0 16-15-1Z';
const LASHES = 'M-15-1Q0 16 15-1M-10.5 3.5l-3 4.5M-5.5 6.5l-1.5 5M0 7.5v5.5M5.5 6.5l1.5 5M10.5 3.5l3 4.5';
const STRIKES = {
  unravelled: ['bites', 'tears'],
  blink: ['closes', 'eye shuts'],
  storm: ['fills', 'storm'],
};

/** The most pressing come first, since they get the best places. */
export function badgesOf(
  { world, storms, springs, lids, strikes, snaps, cascade, mendings }: Counts,
  inHand: (band: number) => boolean,
): Badge[] {
  const badges = [
    ...storms.map(stormEye),
    ...springs.map((spring) => springDrop(world, spring)),
    ...lids.map(shutEye),
    ...strikes.flatMap((strike) => strikeTag(world, strike)),
    ...storms.filter(({ asleep }) => asleep).map((storm) => sleepTag(storm, strikes)),
    ...springs.flatMap((spring) => landingTag(world, spring, strikes)),
    ...snaps.map((snap) => snapTag(world, snap)),
    ...mendings.flatMap(({ split }) => splitTag(world, split, [...snaps, ...cascade])),
    ...cascade.map((snap) => laterTag(world, snap)),
  ];
  return badges.map((badge) =>
    inHand(bandOf(world, badge.cell)) ? badge : { ...badge, text: badge.brief ?? badge.text },
  );
}

function stormEye({ cell, asleep, ticksLeft }: VortexCount): Badge {
  const text = String(ticksLeft);
  return asleep
    ? { cell, name: 'storm asleep', text, shape: <circle r={10} />, afar: '' }
    : { cell, name: 'storm', text, shape: <circle r={11} />, afar: `storm ${text}` };
}

function sleepTag({ cell, ticksLeft }: VortexCount, strikes: readonly StrikeCount[]): Badge {
  const wakesIn = strikes.find((strike) => strike.cell === cell)?.ticksLeft;
  const text = wakesIn ? `wakes in ${wakesIn}` : 'asleep';
  // The eye's own count says when it wakes.
  const [name, brief] = wakesIn ? ['storm', ''] : ['asleep', text];
  return { cell, name, text, brief, beside: true, afar: `storm ${ticksLeft}, ${text}` };
}

function shutEye({ cell, ticksLeft }: LidCount): Badge {
  const shape = (
    <>
      <path class="lid" d={LID} />
      <path class="lashes" d={LASHES} />
    </>
  );
  return { cell, name: 'lid', text: String(ticksLeft), shape, afar: `eye opens in ${ticksLeft}` };
}

/** Whether a cell's run stands alone, and is neither a voice nor its band's longest. What befalls it can wait to be asked for. */
function isScrap(world: World, cell: number): boolean {
  const band = bandOf(world, cell);
  const { first, length } = stretchAt(world, cell) ?? { first: cell, length: 1 };
  const alone = [-1, length].every((steps) => world.Cell.phase[beside(world, first, steps)] < Phase.Weave);
  return alone && length < Math.min(world.Band.laws[band].voiceLength, longestStretch(world, band, 0));
}

function strikeTag(world: World, { kind, cell, ticksLeft }: StrikeCount): Badge[] {
  if (kind === 'wake') return [];
  const [name, word] = STRIKES[kind];
  const text = `${word} in ${ticksLeft}`;
  const minor = kind !== 'blink' && (ticksLeft > HORIZON || (kind === 'unravelled' && isScrap(world, cell)));
  const brief = minor ? '' : text;
  return [{ cell, name, text, brief, beside: true, afar: brief }];
}

/** A drop that fills until its spring starts, and then empties. */
function springDrop({ rules }: World, { cell, startsIn, endsIn, fall }: SpringCount): Badge {
  const level = startsIn > 0 ? Math.max(0, 1 - startsIn / rules.springNotice) : endsIn / rules.springTicks;
  const text = startsIn > 0 ? String(startsIn) : endsIn < 100 ? String(endsIn) : ' ';
  const shape: VNode = (
    <>
      <path class="well" d={DROP} />
      <path class="level" d={DROP} style={`clip-path: inset(${Math.round(100 * (1 - level))}% 0 0)`} />
      {fall.lands === 'stopped' && <path class="stopped" d="M-13 14L13-14" />}
    </>
  );
  return { cell, name: startsIn > 0 ? 'spring coming' : 'spring running', text, shape, afar: text };
}

/** The splash shows what a fall does. It is put into words where that is no gain, or is out of view. */
function landingTag(
  world: World,
  { cell, startsIn, fall, effect }: SpringCount,
  strikes: readonly StrikeCount[],
): Badge[] {
  const lost = fall.lands === 'nothing' ? 'dries up' : fall.lands === 'storm' ? 'on storm' : 'on ice';
  const word = { pays: 'pays', fills: 'fills', bites: 'torrent', closes: 'shuts eye', lost }[effect];
  // A count says it better. An eye may be a band further in than its ice.
  const struck = effect === 'closes' ? [fall.end, inward(world, fall.end)] : [fall.end];
  if (fall.lands === 'stopped' || startsIn > 0 || strikes.some((strike) => struck.includes(strike.cell)))
    return [];
  const text = effect === 'pays' ? '' : word;
  const afar = effect === 'pays' || effect === 'bites' ? `from ${bandOf(world, cell)}: ${word}` : '';
  return [{ cell: fall.end, name: `landing ${effect}`, text, brief: '', beside: true, afar }];
}

/** The middle of where a snap's two runs touch: the winner's cell, and the loser's. */
export function contactOf(world: World, { loser, links, sideways }: SnapCount): [from: number, to: number] {
  const owner = links[links.length >> 1];
  const other = sideways ? beside(world, owner, 1) : inward(world, owner);
  return cellsOf(world, loser).includes(owner) ? [other, owner] : [owner, other];
}

function snapTag(world: World, snap: SnapCount): Badge {
  const [winner, loser] = [snap.winner.length, snap.loser.length];
  const text = `${winner === loser ? 'loses the tie' : `${winner} beats ${loser}`} in ${snap.ticksLeft}`;
  const [, cell] = contactOf(world, snap);
  const brief = isScrap(world, cell) ? '' : `snaps in ${snap.ticksLeft}`;
  return { cell, name: 'snap', text, brief, beside: true, afar: brief };
}

/** A row that is long enough for a voice, but in two patterns, with no snap on its way. */
function splitTag(world: World, cell: number | undefined, snaps: readonly SnapCount[]): Badge[] {
  if (cell === undefined || snaps.some(({ loser }) => bandOf(world, loser.first) === bandOf(world, cell)))
    return [];
  return [{ cell, name: 'split', text: 'comb to join', beside: true, afar: 'comb to join' }];
}

function laterTag(world: World, snap: SnapCount): Badge {
  return {
    cell: contactOf(world, snap)[1],
    name: 'later',
    text: `then in ${snap.ticksLeft}`,
    brief: '',
    beside: true,
  };
}
