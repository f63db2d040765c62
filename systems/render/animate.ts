import { clamp } from '../../assets-gen/curves.ts';
import { bands, cells } from '../../components/world.ts';
import { easeSignals, type Signals } from '../mood.ts';
import { gripOf, offsetOf } from './borders.ts';
import { FALL_SECONDS, isEnding, plungeAt } from './ending.ts';
import { trackPace } from './flash-guard.ts';
import { lookAt } from './looks.ts';
import { ageMoments } from './moments.ts';
import { meanOf, type Scene } from './scene.ts';
import { easeSprings } from './springs.ts';

const ZOOM_EASE_SECONDS = 0.2;
/** In bands a second. */
export const FASTEST_ZOOM = 4;
/** Less zoom than this cannot be seen. */
const ZOOM_GRAIN = 1e-4;

const CHARGE_SECONDS = 0.7;
const FROST_SECONDS = 0.4;
const FACE_SECONDS = 0.9;
const MELT_SECONDS = 0.6;
const FLASH_SECONDS = 0.55;
const PASSAGE_SECONDS = 0.24;
/** Cells let go of one neighbour and take hold of the next in this long. */
const LEAN_SECONDS = 0.25;
/** How far a watcher has condensed when its omen first shows, and just before it opens. */
const FIRST_OMEN = 0.15;
const LAST_OMEN = 0.55;
/** A signal this near its target has stopped changing the picture. */
const SIGNAL_GRAIN = 0.004;

/** Moves the scene on by one display frame, and marks it stale if that changes the picture. */
export function animate(scene: Scene, seconds: number, running: boolean): void {
  const { camera } = scene;
  const alive = isEnding(scene) || (running && scene.world.Tunnel.outcome === 'playing');
  const zoomWas = camera.zoom;
  const moving =
    scene.glideLeft > 0 || scene.above !== null || scene.dive !== 0 || isSwelling(scene.signals, scene.mood);
  if (alive) scene.clock += seconds;
  if (scene.world.Tunnel.outcome !== 'playing') {
    const fallen = plungeAt(scene, scene.endingSeconds);
    scene.endingSeconds += seconds;
    camera.zoom += plungeAt(scene, scene.endingSeconds) - fallen;
  }
  if (scene.above) {
    animate(scene.above, seconds, true);
    scene.opened = Math.min(1, scene.opened + seconds / FALL_SECONDS);
    if (scene.opened === 1) scene.above = null;
  }
  glide(scene, seconds);
  dive(scene, seconds);
  easeSignals(scene.signals, scene.mood, seconds);
  const easing = easeCells(scene, seconds);
  const fading = trackPace(scene, Math.abs(camera.zoom - zoomWas), seconds);
  scene.stale ||= alive || moving || easing || fading;
}

function isSwelling(now: Signals, mood: Signals): boolean {
  return (Object.keys(mood) as (keyof Signals)[]).some(
    (name) => Math.abs(now[name] - mood[name]) > SIGNAL_GRAIN,
  );
}

/** Carries the bands toward the world's positions, and the camera along with the band that it follows. */
export function glide(scene: Scene, seconds: number): void {
  const { camera, world } = scene;
  const share = seconds >= scene.glideLeft ? 1 : seconds / scene.glideLeft;
  const lock = scene.look.calm ? null : scene.lock;
  // A tunnel whose bands are turned never drifts, so there the camera stands still.
  const drift = world.rules.turns ? 0 : meanOf(world.Band.position) - meanOf(camera.position);
  const carried = lock === null ? drift : world.Band.position[lock] - camera.position[lock];
  camera.turn += carried * share;
  for (const band of bands(world)) {
    const step = (world.Band.position[band] - camera.position[band]) * share;
    camera.position[band] = share === 1 ? world.Band.position[band] : camera.position[band] + step;
    // An instant move counts as one change of picture, however far it goes.
    if (seconds > 0) scene.pace.travel[band] += Math.abs(step - carried * share);
  }
  scene.shownTick += (scene.tick - scene.shownTick) * share;
  scene.glideLeft = Math.max(0, scene.glideLeft - seconds);
}

/** Asks for more zoom. Whole laps of a long fling are dropped: it ends on the same picture, sooner. */
export function zoomBy(scene: Scene, bands: number): void {
  if (!Number.isFinite(bands)) return;
  const wanted = scene.dive + bands;
  const lap = scene.world.shape.bands;
  const spareLaps = Math.max(0, Math.ceil(Math.abs(wanted) / lap - 1.5));
  scene.dive = wanted - Math.sign(wanted) * spareLaps * lap;
}

/**
 * Zooms at top speed while far from the target, and then eases in. It uses a closed form, so the frame rate does not
 * matter.
 */
function dive(scene: Scene, seconds: number): void {
  const far = Math.abs(scene.dive);
  const flatOut = clamp(far / FASTEST_ZOOM - ZOOM_EASE_SECONDS, 0, seconds);
  const left = (far - flatOut * FASTEST_ZOOM) * Math.exp((flatOut - seconds) / ZOOM_EASE_SECONDS);
  const still = left < ZOOM_GRAIN ? 0 : Math.sign(scene.dive) * left;
  scene.camera.zoom += scene.dive - still;
  scene.dive = still;
}

/** Returns whether the value moved. */
function approach(values: Float32Array, at: number, target: number, most: number): boolean {
  const was = values[at];
  values[at] = clamp(target, was - most, was + most);
  return values[at] !== was;
}

function faceTarget({ world, watched }: Scene, cell: number): number {
  if (watched[cell]) return 1;
  if (cell !== world.Tunnel.omen) return 0;
  return LAST_OMEN - ((LAST_OMEN - FIRST_OMEN) * world.Tunnel.eyeWait) / Math.max(1, world.rules.omenTicks);
}

/** Lets every passing effect run on. Returns whether any did. */
export function easeCells(scene: Scene, seconds: number): boolean {
  const { world, camera } = scene;
  const { frozen } = world.Cell;
  let moved = ageMoments(scene, seconds) || scene.passed < 1;
  moved = easeSprings(scene, seconds) || moved;
  for (const band of bands(world)) {
    const lean = gripOf(world, band) * offsetOf(world, camera.position, band);
    moved = approach(camera.lean, band, lean, seconds / LEAN_SECONDS) || moved;
  }
  for (const cell of cells(world)) {
    moved = approach(scene.charge, cell, scene.chargeAim[cell], seconds / CHARGE_SECONDS) || moved;
    moved = approach(scene.frost, cell, frozen[cell], seconds / FROST_SECONDS) || moved;
    moved = approach(scene.melt, cell, 0, seconds / MELT_SECONDS) || moved;
    if (approach(scene.clothWait, cell, 0, seconds)) {
      moved = true;
      if (scene.clothWait[cell] === 0) [scene.cloth[cell], scene.flash[cell]] = [lookAt(world, cell), 1];
    }
    moved = approach(scene.flash, cell, 0, seconds / FLASH_SECONDS) || moved;
    if (scene.face[cell] === 0) continue;
    const target = faceTarget(scene, cell);
    moved = approach(scene.formed, cell, target, seconds / FACE_SECONDS) || moved;
    if (target === 0 && scene.formed[cell] === 0) scene.face[cell] = 0;
  }
  scene.passed = Math.min(1, scene.passed + seconds / PASSAGE_SECONDS);
  return moved;
}
