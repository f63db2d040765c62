import { beside, isSameShape } from '../../components/geometry.ts';
import type { News, NewsKind } from '../../components/news.ts';
import { digest } from '../../components/random.ts';
import { snapsIn } from '../../components/snaps.ts';
import { Phase } from '../../components/stores.ts';
import { cellsOf } from '../../components/stretches.ts';
import { inward } from '../../components/topology.ts';
import { cells, vortices, type World, watchers } from '../../components/world.ts';
import { signalsOf } from '../mood.ts';
import { easeCells, glide } from './animate.ts';
import { lookAt, showCharges } from './looks.ts';
import { markMoments } from './moments.ts';
import { emptyScene, type Look, openingZoom, Passage, type Scene, STANDARD_LOOK } from './scene.ts';
import { isPoured, readSprings } from './springs.ts';
import { threadOf } from './thread.ts';
import { SEED_MASK } from './tiles.ts';

/** Ticks shorter than this many seconds get no effects, since there is no time to see them. */
const SHORTEST_SHOW = 0.1;
/** A tick that glides changes few cells, so it counts as this much of a cut to another scene. */
const TICK_JUMP = 0.3;
/** A cell does not flash again until its last flash is down to this, however fast the clock runs. */
const SPENT_FLASH = 0.02;

/** A new look runs the whole length of a run in this long. */
const SNAP_SECONDS = 0.7;

const FLASHES: Partial<Record<NewsKind, number>> = {
  arc: 0.8,
  ring: 0.8,
  caught: 1,
  snap: 1,
  combed: 0.6,
  fed: 0.5,
  bitten: 0.8,
};

/** A world at rest, just as it stands. */
export function sceneOf(world: World, look: Look = STANDARD_LOOK, zoom = openingZoom(world)): Scene {
  const scene = emptyScene(world, look, zoom);
  showCharges(world, scene.chargeAim);
  readCells(scene);
  easeCells(scene, Infinity);
  return scene;
}

/** A cut to another world, or another time. Cuts in quick succession can flash, so their pace carries over. */
export function cutTo({ look, camera, dive, pace, signals }: Scene, world: World): Scene {
  const alike = isSameShape(camera.shape, world.shape);
  const scene = sceneOf(world, look, alike ? camera.zoom : openingZoom(world));
  pace.jumps++;
  return { ...scene, ...(alike && { dive, pace }), signals: Object.assign(signals, scene.signals) };
}

/** The next tunnel, about to open out of the throat of this one. Calm mode cuts to it. */
export function fallInto(above: Scene, world: World): Scene {
  // A full tunnel opens with one lap in order, as its map showed it.
  const scene = sceneOf(world, above.look, world.rules.turns ? 0 : undefined);
  return above.look.calm ? scene : { ...scene, above, opened: 0 };
}

/** Takes in a tick or an action. After a tick, the bands glide to their places over `glideSeconds`. */
export function syncScene(scene: Scene, news: readonly News[], glideSeconds: number): void {
  const { world, thread } = scene;
  const { tick, held } = world.Tunnel;
  const ticked = tick !== scene.tick;
  const bare = ticked && glideSeconds < SHORTEST_SHOW;
  if (ticked) {
    scene.tick = tick;
    scene.glideLeft = glideSeconds;
    scene.pace.jumps += glideSeconds > 0 ? TICK_JUMP : 1;
    if (glideSeconds === 0) glide(scene, 0);
    markRain(scene);
  }
  scene.thread = threadOf(world);
  showCharges(world, scene.chargeAim);
  if (!bare) markChanges(scene, news);
  if (!bare) markMoments(scene, news, thread);
  readCells(scene);
  if (bare) easeCells(scene, Infinity);
  scene.held = held;
  scene.mood = signalsOf(world);
  scene.stale = true;
}

function markRain(scene: Scene): void {
  for (const cell of cells(scene.world)) {
    const [was, now] = [scene.phase[cell], shownPhase(scene.world, cell)];
    if (was === Phase.Haze && now === Phase.Rain) scene.passage[cell] = Passage.Arrived;
    else if (was !== Phase.Rain || now !== Phase.Haze) scene.passage[cell] = Passage.None;
    else scene.passage[cell] = Passage.RainLeft + scene.torrent[cell];
  }
  scene.passed = 0;
}

function markChanges(scene: Scene, news: readonly News[]): void {
  const { world } = scene;
  for (const cell of cells(world)) {
    const phase = shownPhase(world, cell);
    if (phase === scene.phase[cell]) continue;
    scene.charge[cell] = scene.chargeAim[cell];
    // A drop that only falls is the same drop, so it does not melt.
    if (Math.max(phase, scene.phase[cell]) < Phase.Weave) continue;
    scene.melt[cell] = 1;
    scene.passage[cell] = Passage.None;
  }
  for (const { kind, cell, length } of news) {
    if (kind === 'snap' && length > 1) {
      runAlong(scene, cellsOf(world, { first: cell, length }));
      continue;
    }
    const flash = FLASHES[kind];
    for (let step = 0; flash && step < length; step++) {
      const lit = beside(world, cell, step);
      if (scene.flash[lit] < SPENT_FLASH) scene.flash[lit] = flash;
    }
  }
}

/** A run that snaps takes its new look a cell at a time, from where it touched the winner. */
function runAlong(scene: Scene, run: readonly number[]): void {
  const touched = run.flatMap((cell, step) => (scene.pressed.includes(cell) ? [step] : []));
  const from = touched[touched.length >> 1] ?? 0;
  run.forEach((cell, step) => {
    scene.clothWait[cell] = (SNAP_SECONDS * (1 + Math.abs(step - from))) / run.length;
  });
}

function shownPhase(world: World, cell: number): number {
  return isPoured(world, cell) ? Phase.Haze : world.Cell.phase[cell];
}

function readCells(scene: Scene): void {
  const { world, face, watched } = scene;
  const { cellEnd } = world.shape;
  for (const vortex of vortices(world))
    scene.chirality[world.Vortex.cell[vortex]] = world.Vortex.chirality[vortex];
  watched.fill(0);
  for (const watcher of watchers(world)) watched[world.Watcher.cell[watcher]] = 1;
  for (const cell of cells(world)) {
    scene.phase[cell] = shownPhase(world, cell);
    if (scene.clothWait[cell] === 0) scene.cloth[cell] = lookAt(world, cell);
    scene.torrent[cell] = world.Cell.torrent[cell];
    if (face[cell] === 0 && (watched[cell] || cell === world.Tunnel.omen)) {
      face[cell] = (digest(world.seed, scene.tick * cellEnd + cell) & SEED_MASK) | 1;
    }
  }
  readSprings(scene);
  scene.pressed = (world.rules.wholeSnaps ? snapsIn(world) : []).flatMap(({ links, sideways }) =>
    links.flatMap((cell) => [cell, sideways ? beside(world, cell, 1) : inward(world, cell)]),
  );
  const links = world.Tunnel.held > 0 ? (scene.thread.chain?.cells ?? []) : [];
  scene.helix.fill(0);
  links.forEach((cell, index) => {
    scene.helix[cell] = index + 1;
  });
  scene.helixLength = links.length;
}
