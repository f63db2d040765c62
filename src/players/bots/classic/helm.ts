import type { Action, Turn } from '../../../../components/action.ts';
import { bandOf, innerBand, outerBand } from '../../../../components/geometry.ts';
import { inertia, shear } from '../../../../components/momentum.ts';
import { bands, looseVortices, type World, watchers } from '../../../../components/world.ts';
import type { PlayMove } from '../bot.ts';

/** A shove is worth making once a band leads by this share of one. Over a half, so that it never see-saws. */
const WORTH_A_SHOVE = 0.56;
/** How near a band with no grip must be to the pace of the rest. */
const IN_STEP = 0.035;
/** Columns out of place at which it is flicked back, and at which its old place is given up. */
const OFF_STATION = 0.6;
const ADRIFT = 4;
/** Long enough for friction to take a shove below what would be braked. */
const COAST_TICKS = 40;

function against(amount: number): Turn {
  return amount > 0 ? -1 : 1;
}

/** The spin that friction is bringing the gripping bands to. */
function commonSpin(world: World): number {
  let momentum = 0;
  let total = 0;
  for (const band of bands(world)) {
    if (!world.Band.laws[band].grips) continue;
    momentum += inertia(world, band) * world.Band.spin[band];
    total += inertia(world, band);
  }
  return total > 0 ? momentum / total : 0;
}

function lead(world: World, band: number): number {
  return world.Band.spin[band] - commonSpin(world);
}

export function worstShear(world: World): number {
  return Math.max(...bands(world).map((band) => shear(world, band)));
}

/** Shoves back the band that has run furthest from the rest, if a shove would help. */
export function brake(world: World, hands: PlayMove): boolean {
  const leads = bands(world).map((band) => Math.abs(lead(world, band)));
  const band = leads.indexOf(Math.max(...leads));
  const worth = leads[band] > WORTH_A_SHOVE * world.Band.laws[band].shoveSpin;
  return worth && hands(['shove', band, against(lead(world, band))]);
}

/** What a bot remembers of its own shoving. */
export interface Helm {
  /** The second half of a flick, due on the next tick. */
  undo?: Action;
  flickedAt: number;
  /** The tick until which a shove made on purpose is left to spread. */
  coastUntil: number;
  /** How far round from its outer neighbour a band with no grip is being kept. */
  station?: number;
}

/** Keeps the bands together and the eyes shut, with at most one shove a tick. */
export function steer(world: World, hands: PlayMove, helm: Helm, flickEvery: number): void {
  const now = world.Tunnel.tick;
  if (helm.undo) {
    hands(helm.undo);
    helm.undo = undefined;
    return;
  }
  if (now >= helm.coastUntil && (brake(world, hands) || matchSlick(world, hands, helm))) return;
  if (keepStation(world, hands, helm)) return;
  if (now - helm.flickedAt >= flickEvery) closeEyes(world, hands, helm);
}

/** A shove and, a tick later, its opposite. Friction undoes the half column that it moves a gripping band. */
function flick(hands: PlayMove, helm: Helm, band: number, turn: Turn): void {
  hands(['shove', band, turn]);
  helm.undo = ['shove', band, against(turn)];
}

function slickBand(world: World): number | undefined {
  return bands(world).find((band) => !world.Band.laws[band].grips);
}

/** A band with no grip always creeps, and would carry its arc off the stair. Flicks put it back. */
function keepStation(world: World, hands: PlayMove, helm: Helm): boolean {
  const slick = slickBand(world);
  if (slick === undefined) return false;
  const { position } = world.Band;
  const apart = position[slick] - position[outerBand(world, slick)];
  if (helm.station === undefined || Math.abs(apart - helm.station) > ADRIFT) helm.station = apart;
  if (Math.abs(apart - helm.station) < OFF_STATION || worstShear(world) > world.rules.strainSlip)
    return false;
  flick(hands, helm, slick, against(apart - helm.station));
  return true;
}

/**
 * A band with no grip keeps its pace, and a shove is too coarse to match it. But a shove to another band
 * is shared out by friction, and so moves all the rest by a step that is small if that band is light.
 */
function matchSlick(world: World, hands: PlayMove, helm: Helm): boolean {
  const { laws } = world.Band;
  const slick = slickBand(world);
  if (slick === undefined) return false;
  const gap = lead(world, slick);
  if (Math.abs(gap) < IN_STEP || looseStorms(world).length > 0) return false;
  const gripping = bands(world).filter((band) => laws[band].grips);
  const total = gripping.reduce((sum, band) => sum + inertia(world, band), 0);
  const left = (band: number): number =>
    Math.abs(Math.abs(gap) - (laws[band].shoveSpin * inertia(world, band)) / total);
  const [band] = gripping.sort((a, b) => left(a) - left(b));
  if (band === undefined || left(band) >= Math.abs(gap)) return false;
  helm.coastUntil = world.Tunnel.tick + COAST_TICKS;
  return hands(['shove', band, against(-gap)]);
}

/** A flick closes the eyes of three bands. Its sign is such that the friction it meets calms the band. */
function closeEyes(world: World, hands: PlayMove, helm: Helm): void {
  const eyed = watchers(world).map((watcher) => bandOf(world, world.Watcher.cell[watcher]));
  if (eyed.length === 0) return;
  const closes = (band: number): number =>
    eyed.filter((each) => each === band || each === innerBand(world, band) || each === outerBand(world, band))
      .length;
  const [band] = bands(world).toSorted(
    (a, b) => closes(b) - closes(a) || inertia(world, a) - inertia(world, b),
  );
  flick(hands, helm, band, against(-lead(world, band)));
  helm.flickedAt = world.Tunnel.tick;
}

/** The cells of the storms that are free to spin their bands. */
export function looseStorms(world: World): number[] {
  return looseVortices(world).map((vortex) => world.Vortex.cell[vortex]);
}
