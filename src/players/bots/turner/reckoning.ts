import { bandOf } from '../../../../components/geometry.ts';
import { lawsAt } from '../../../../components/phases.ts';
import { lifeOf } from '../../insight/countdowns.ts';
import { incomeUnder } from './budget.ts';
import type { Outlook } from './outlook.ts';
import { aimAt, FALL_TICKS, type Sky, skyAfter } from './targets.ts';
import { isVortex } from './voices.ts';

/** About how long torrent takes to tear weave, or any fall to shut an eye. */
export const SOAK_TICKS = 5;
/** Thread beyond the full price that is still of use, to dam a torrent or mend a tear. */
const CUSHION = 10;

/**
 * A guess at the ticks from now until the loop closes, if `band` takes `wait` ticks to turn by `by`. Turning, earning
 * and waiting for springs go on side by side, so the longest counts for most, but none is ever free.
 */
export function ticksToClose(outlook: Outlook, band = 0, by = 0, wait = 0): number {
  const { board, loop, grain, budget } = outlook;
  const { world, style } = board;
  const { thread } = world.Tunnel;
  const sky = skyAfter(board, outlook.sky, band, by, wait);
  const turning = Math.min(
    loop[band][by < 0 ? by + world.shape.columns : by],
    outlook.turning + (by && wait),
  );
  const snapping = budget.fullPrice > thread ? grain.lag * world.rules.snapGlitch : 0;
  let work = wait + style.turning * turning + style.snapping * snapping;
  let delays = 0;
  for (const target of outlook.targets) {
    const aim = aimAt(board, target, sky, loop);
    work += aim.work;
    delays += (style.waiting * aim.delay) ** 2;
  }

  const owed =
    budget.price + style.haste * Math.max(0, budget.fullPrice - budget.price) - thread - budget.stored;
  const usual = Math.max(0, owed) / style.income;
  const earning = Math.max(
    0,
    usual + (owed - earnedBy(outlook, sky, usual * style.foresight)) / style.income,
  );
  const ticks = Math.sqrt(work * work + earning * earning + delays);
  const lacking = Math.max(0, budget.fullPrice + CUSHION - thread - earnedBy(outlook, sky, ticks));
  return (
    ticks + style.saving * lacking + lostToWater(outlook, sky, ticks) + lostToCounts(outlook, sky, ticks)
  );
}

/** The thread that will have come by `time`. A spring that is not caught now may be later, as may those yet to show. */
function earnedBy({ board: { world, style }, budget }: Outlook, { flows }: Sky, time: number): number {
  const { springNotice, springTicks } = world.rules;
  const hoped = style.hope * incomeUnder(world, world.rules);
  const unseen = Math.max(0, time - springNotice);
  let earned =
    style.income * (unseen < springTicks ? (unseen * unseen) / (2 * springTicks) : unseen - springTicks / 2);
  for (const { landing, from, until } of flows) {
    const end = Math.min(until, time);
    // One that shuts an eye goes on to feed its voice.
    const start = landing?.shuts ? from + SOAK_TICKS : from;
    const rate = landing && !landing.torrent ? budget.worth[landing.cell] : 0;
    earned += Math.max(rate * (end - start), hoped * (end - Math.max(from, 2 * FALL_TICKS)), 0);
  }
  return earned;
}

/** Rain that boils a voice, or torrent that tears one. What is still some way off can be seen to later. */
function lostToWater(
  { board: { world, style }, needed, joint, budget }: Outlook,
  { flows, wait }: Sky,
  closing: number,
): number {
  const mayDam = closing <= wait + FALL_TICKS && world.Tunnel.thread >= budget.price + world.rules.lensCost;
  let lost = 0;
  for (const { landing, from, until } of flows) {
    if (!landing || !needed[landing.cell]) continue;
    const { cell, torrent, shuts } = landing;
    const tears = torrent && !mayDam && lawsAt(world, cell).tearDrops > 0;
    const boils = !torrent && !shuts && cell !== joint.cell && budget.boils[cell] > 0;
    const spoils = from + (boils ? budget.boils[cell] : SOAK_TICKS) + (shuts ? SOAK_TICKS + FALL_TICKS : 0);
    if ((tears || boils) && spoils <= until)
      lost += style.spoiling * Math.max(0.1, Math.min(1.5, 1.5 - (spoils - wait) / 10));
  }
  return lost;
}

/** Eyes that will open again before the loop closes, and a storm that will run out. */
function lostToCounts(
  { board: { world, style }, needed, joint, lids }: Outlook,
  { flows }: Sky,
  closing: number,
): number {
  let lost = 0;
  for (const { band, left, onVoice } of lids) {
    let opens = left;
    for (const { landing, from, until } of flows) {
      const waters = onVoice && landing && needed[landing.cell] && bandOf(world, landing.cell) === band;
      if (waters && from + FALL_TICKS < left && from < until - 1)
        opens = Math.max(opens, Math.min(until, from + 8) + world.rules.lidTicks);
    }
    lost += style.reopening * Math.max(0, Math.min(1, (style.closing * closing - opens) / 24 + 0.5));
  }
  const mayPark = !style.without.includes('lens') && world.Tunnel.thread >= world.rules.lensCost;
  const awake = isVortex(world, joint.cell) && !world.Cell.frozen[joint.cell];
  return lost + (awake && !mayPark && closing > lifeOf(world, joint.cell) ? style.aiming : 0);
}
