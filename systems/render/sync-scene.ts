import { chainsThrough, isHelix } from '../../components/chain.ts';
import { beside, CELL_END, FIRST_CELL } from '../../components/fixed-geometry.ts';
import type { News, NewsKind } from '../../components/news.ts';
import { digest } from '../../components/random.ts';
import { Phase } from '../../components/stores.ts';
import { cells, vortices, type World, watchers } from '../../components/world.ts';
import { signalsOf } from '../mood.ts';
import { easeCells, glide } from './animate.ts';
import { emptyScene, type Look, OPENING_ZOOM, Passage, type Scene, STANDARD_LOOK } from './scene.ts';
import { SEED_MASK } from './tiles.ts';

/** Ticks that come faster than this are shown bare, since there is no time to see their effects. */
const SHORTEST_SHOW = 0.1;
const MOST_STRANDS = 9;
/** A tick that glides changes few cells, so it counts as this much of a cut to another scene. */
const TICK_JUMP = 0.3;
/** A cell does not flash again until its last flash is down to this, however fast the clock runs. */
const SPENT_FLASH = 0.02;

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
export function sceneOf(world: World, look: Look = STANDARD_LOOK, zoom = OPENING_ZOOM): Scene {
  const scene = emptyScene(world, look, zoom);
  readCells(scene);
  easeCells(scene, Infinity);
  return scene;
}

/** A cut to another world, or another time. Cuts in quick succession can flash, so their pace carries over. */
export function cutTo({ look, camera, dive, pace, signals }: Scene, world: World): Scene {
  const scene = sceneOf(world, look, camera.zoom);
  pace.jumps++;
  return { ...scene, dive, pace, signals: Object.assign(signals, scene.signals) };
}

/** Takes in a tick or an action. After a tick, the bands glide to their places over `glideSeconds`. */
export function syncScene(scene: Scene, news: readonly News[], glideSeconds: number): void {
  const { tick } = scene.world.Tunnel;
  const ticked = tick !== scene.tick;
  const bare = ticked && glideSeconds < SHORTEST_SHOW;
  if (ticked) {
    scene.tick = tick;
    scene.glideLeft = glideSeconds;
    scene.pace.jumps += glideSeconds > 0 ? TICK_JUMP : 1;
    if (glideSeconds === 0) glide(scene, 0);
    markRain(scene);
  }
  if (!bare) markChanges(scene, news);
  readCells(scene);
  if (bare) easeCells(scene, Infinity);
  scene.mood = signalsOf(scene.world);
  scene.stale = true;
}

function markRain(scene: Scene): void {
  const { phase } = scene.world.Cell;
  for (let cell = FIRST_CELL; cell < CELL_END; cell++) {
    const was = scene.phase[cell];
    if (was === Phase.Haze && phase[cell] === Phase.Rain) scene.passage[cell] = Passage.Arrived;
    else if (was !== Phase.Rain || phase[cell] !== Phase.Haze) scene.passage[cell] = Passage.None;
    else scene.passage[cell] = Passage.RainLeft + scene.torrent[cell];
  }
  scene.passed = 0;
}

function markChanges(scene: Scene, news: readonly News[]): void {
  const { phase, charge } = scene.world.Cell;
  for (let cell = FIRST_CELL; cell < CELL_END; cell++) {
    if (phase[cell] === scene.phase[cell]) continue;
    scene.charge[cell] = charge[cell];
    // A drop that only falls is the same drop, so it does not melt.
    if (Math.max(phase[cell], scene.phase[cell]) < Phase.Weave) continue;
    scene.melt[cell] = 1;
    scene.passage[cell] = Passage.None;
  }
  for (const { kind, cell, length, thread } of news) {
    const flash = FLASHES[kind];
    for (let step = 0; flash && step < length; step++) {
      if (scene.flash[beside(cell, step)] < SPENT_FLASH) scene.flash[beside(cell, step)] = flash;
    }
    if (thread > 0 && scene.strands.length < MOST_STRANDS)
      scene.strands.push({ first: cell, length, gone: 0 });
  }
}

function readCells(scene: Scene): void {
  const { world, face, watched } = scene;
  scene.phase.set(world.Cell.phase);
  scene.torrent.set(world.Cell.torrent);
  for (const vortex of vortices(world))
    scene.chirality[world.Vortex.cell[vortex]] = world.Vortex.chirality[vortex];
  watched.fill(0);
  for (const watcher of watchers(world)) watched[world.Watcher.cell[watcher]] = 1;
  for (let cell = FIRST_CELL; cell < CELL_END; cell++) {
    if (face[cell] === 0 && (watched[cell] || cell === world.Tunnel.omen)) {
      face[cell] = (digest(world.seed, scene.tick * CELL_END + cell) & SEED_MASK) | 1;
    }
  }
  traceHelix(scene);
}

function traceHelix(scene: Scene): void {
  const { world, chain } = scene;
  const helix =
    world.Tunnel.held > 0 && chainsThrough(world, cells(world)).find((each) => isHelix(world, each));
  const links = helix ? helix.cells : [];
  chain.fill(0);
  links.forEach((cell, index) => {
    chain[cell] = index + 1;
  });
  scene.chainLength = links.length;
}
