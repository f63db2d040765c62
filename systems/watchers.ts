import { cone } from '../components/gaze.ts';
import { bandOf, beside, NOWHERE } from '../components/geometry.ts';
import { LINK_FIELDS } from '../components/links.ts';
import { shear } from '../components/momentum.ts';
import { lawsAt } from '../components/phases.ts';
import { drawFrom } from '../components/random.ts';
import { Phase, Touch } from '../components/stores.ts';
import { reaches } from '../components/threshold.ts';
import { inward, outward } from '../components/topology.ts';
import { bands, cells, watchers as openWatchers, type World } from '../components/world.ts';
import { castGazes, stir } from './gazes.ts';
import { soak } from './soak.ts';
import type { System } from './system.ts';
import { countLids, openWatcher, shutWatcher } from './watchers-lids.ts';

/** Stillness stops counting here, past any law, so that its store never overflows. */
const LONGEST_STILLNESS = 60_000;

/** Watchers open on still cells and freeze what they see. Motion closes them. */
export const watchers: System = {
  name: 'watchers',
  reads: [
    ...LINK_FIELDS,
    'Cell.charge',
    'Cell.torrent',
    'Cell.touch',
    'Cell.soaked',
    'Cell.still',
    'Watcher.cell',
    'Watcher.still',
    'Lid.cell',
    'Lid.left',
    'Lens.cell',
    'Tunnel.omen',
    'Tunnel.eyeWait',
    'Tunnel.random',
  ],
  writes: [
    'Cell.touch',
    'Cell.soaked',
    'Cell.still',
    'Cell.frozen',
    'Cell.glare',
    'Watcher.cell',
    'Watcher.still',
    'Lid.cell',
    'Lid.left',
    'Tunnel.omen',
    'Tunnel.eyeWait',
    'Tunnel.random',
  ],
  run(world: World): void {
    countLids(world);
    closeWatchers(world);
    castGazes(world);
    countStillness(world);
    multiply(world);
    if (world.rules.weather) condense(world);
  },
};

/** Shear closes a watcher, and so does rain that comes down its own column. */
function closeWatchers(world: World): void {
  const { touch } = world.Cell;
  for (const watcher of openWatchers(world)) {
    const cell = world.Watcher.cell[watcher];
    const struck = touch[cell] === Touch.Struck || touch[outward(world, cell)] === Touch.Struck;
    const drowned = struck && soak(world, cell, world.rules.blinkDrops);
    if (drowned || reaches(shear(world, bandOf(world, cell)), lawsAt(world, cell).blinkShear))
      shutWatcher(world, watcher);
  }
}

function countStillness(world: World): void {
  const { still, touch } = world.Cell;
  const moving = bands(world).map((band) => reaches(shear(world, band), world.Band.laws[band].stillShear));
  for (const cell of cells(world)) {
    still[cell] = moving[bandOf(world, cell)] ? 0 : Math.min(LONGEST_STILLNESS, still[cell] + 1);
  }
  for (const cell of cells(world)) if (touch[cell] === Touch.Stirred) stir(world, cell);
  touch.fill(Touch.None);
}

/** A watcher that stays still for long enough opens another just outside its gaze. */
function multiply(world: World): void {
  const { Cell, Watcher } = world;
  const open = openWatchers(world);
  const peace = Number(open.length > 0 && (!world.rules.eyesNeedPeace || isPeaceful(world)));
  for (const watcher of open) {
    const cell = Watcher.cell[watcher];
    Watcher.still[watcher] = Math.min(Watcher.still[watcher] + peace, Cell.still[cell]);
    if (Watcher.still[watcher] < lawsAt(world, cell).multiplyTicks) continue;
    Watcher.still[watcher] = 0;
    const room = rimOfGaze(world, cell).filter((near) => Cell.still[near] > 0 && seesAnew(world, near));
    if (room.length > 0) openWatcher(world, drawFrom(world.Tunnel, room));
  }
}

/**
 * Whether no unfrozen torrent or vortex is left anywhere. Watchers multiply only then, so a wild world does not freeze
 * over.
 */
function isPeaceful(world: World): boolean {
  const { phase, torrent, frozen } = world.Cell;
  return !cells(world).some((cell) => (torrent[cell] || phase[cell] === Phase.Vortex) && !frozen[cell]);
}

/** Even a frozen cell will do for a second watcher, so long as there is something left for it to freeze. */
function seesAnew(world: World, cell: number): boolean {
  return isRestful(world, cell) && cone(world, cell).some((seen) => !world.Cell.frozen[seen]);
}

function rimOfGaze(world: World, origin: number): number[] {
  const base = outward(world, origin);
  const tip = inward(world, origin);
  return [
    beside(world, base, -3),
    beside(world, base, 3),
    beside(world, origin, -2),
    beside(world, origin, 2),
    beside(world, tip, -1),
    beside(world, tip, 1),
  ];
}

/** One still cell at a time is chosen a little early, as an omen, so that a watcher shows before it opens. */
function condense(world: World): void {
  const { Tunnel, rules } = world;
  Tunnel.eyeWait = Math.max(0, Tunnel.eyeWait - 1);
  if (Tunnel.omen !== NOWHERE && !isRipe(world, Tunnel.omen)) Tunnel.omen = NOWHERE;
  if (Tunnel.omen === NOWHERE && Tunnel.eyeWait <= rules.omenTicks) {
    const ripe = cells(world).filter((cell) => isRipe(world, cell));
    if (ripe.length === 0) return;
    const woven = ripe.filter((cell) => world.Cell.phase[cell] === Phase.Weave);
    Tunnel.omen = drawFrom(Tunnel, rules.eyesSeekWeave && woven.length > 0 ? woven : ripe);
    Tunnel.eyeWait = rules.omenTicks;
  }
  if (Tunnel.omen !== NOWHERE && Tunnel.eyeWait === 0) {
    openWatcher(world, Tunnel.omen);
    Tunnel.omen = NOWHERE;
    Tunnel.eyeWait = rules.eyeInterval;
  }
}

function isRipe(world: World, cell: number): boolean {
  const still = world.Cell.still[cell];
  return (
    still > 0 &&
    still >= lawsAt(world, cell).stillTicks - world.rules.omenTicks &&
    !world.Cell.frozen[cell] &&
    isRestful(world, cell)
  );
}

/** A watcher can open only on haze or weave. */
function isRestful(world: World, cell: number): boolean {
  return world.Cell.phase[cell] === Phase.Haze || world.Cell.phase[cell] === Phase.Weave;
}
