import { ALIGNMENTS, bandOf, innerBand, wrap } from '../components/geometry.ts';
import { report } from '../components/news.ts';
import { type Snap, snapsIn, ticksToSnap } from '../components/snaps.ts';
import { cellsOf } from '../components/stretches.ts';
import type { World } from '../components/world.ts';

/** Glitch builds only between a run and the one that it is to follow, and then the whole run snaps. */
export function grindRuns(world: World): void {
  const { sideGlitch, inwardGlitch } = world.Cell;
  const counted = snapsIn(world).map((snap) => {
    const glitch = snap.sideways ? sideGlitch : inwardGlitch;
    const next = snap.links.map((cell) => glitch[cell] + 1);
    return { snap, glitch, next, due: ticksToSnap(world, snap) === 1 };
  });
  sideGlitch.fill(0);
  inwardGlitch.fill(0);
  for (const { snap, glitch, next, due } of counted) {
    if (due) realign(world, snap);
    else for (const [index, cell] of snap.links.entries()) glitch[cell] = next[index];
  }
}

function realign(world: World, { loser, winner, sideways }: Snap): void {
  const { alignment } = world.Cell;
  const { offset } = world.Band;
  const [from, to] = [bandOf(world, winner.first), bandOf(world, loser.first)];
  const across = to === innerBand(world, from) ? offset[from] : -offset[to];
  const taken = wrap(alignment[winner.first] + (sideways ? 0 : across), ALIGNMENTS);
  for (const cell of cellsOf(world, loser)) alignment[cell] = taken;
  report(world, 'snap', loser.first, loser.length);
}
