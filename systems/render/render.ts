import { mix, rise, TAU } from '../../assets-gen/curves.ts';
import { FELT } from '../../assets-gen/weave.ts';
import { ALIGNMENTS, bandOf, NOWHERE, wrap } from '../../components/geometry.ts';
import { lens } from '../../components/world.ts';
import { closeAir, layAir, openAir, ROWS_PER_AIR_ROW } from './air.ts';
import { BAND, BEND, type Camera, pitchOf, sunkAt, swirlAt, turnOf, zoomOf } from './camera.ts';
import { chooseTiles } from './choose-tiles.ts';
import { sharpness } from './flash-guard.ts';
import { lightScene } from './light.ts';
import { drawLoom, type LoomWindow } from './loom.ts';
import { Berth, LARGEST_GLASS, type Renderer } from './renderer.ts';
import { layRow, MOST_ROWS, mipFor } from './rows.ts';
import type { Scene } from './scene.ts';
import { createScreen, type Screen, survey } from './screen.ts';
import { centreOf, cornerOf, lapsOf } from './spots.ts';
import type { Sheet } from './sprites/brush.ts';
import { drawPips } from './sprites/pips.ts';
import { drawSprites } from './sprites/sprites.ts';
import { bendAround, stormsOn } from './sprites/storms.ts';
import { drawStrands } from './sprites/strands.ts';
import { tear } from './tear.ts';

/** How much darker every third line is, in 255ths. */
const SCANLINES = 12;
/** How far red is pulled toward the centre, at full glitch, for each pixel outside the mouth. */
const ABERRATION = 0.014;
/** Beyond this radius, outside the lap in play, the walls are too near to be in focus. */
const FOCUS = 1;
const ROWS_PER_PIXEL = 2.5;
/** Sprites nearer the throat than this are lost in its fog. */
const FAINTEST = 0.14;
/** In mouths: the sizes between which a storm or a spark is drawn, whatever its cell's. */
const SMALLEST_SIGN = 0.085;
const LARGEST_SIGN = 0.15;
/** The tunnel in the Lens is this many mouths across. */
const GLASS_SHARE = 0.22;
/** A tunnel that opens out of another starts at this radius, inside a rim of light this wide in logarithms. */
const FIRST_OPENING = 0.03;
const RIM = 0.22;
/** It starts this many bands away. */
const APPROACH = 2;

/** What the rows of a screen are, whatever the zoom and the turn. */
interface Circles {
  readonly pitch: number;
  readonly columns: number;
  /** This many rows span one mouth. */
  readonly perMouth: number;
  /** By row: how far below the mouth, the swirl, and the copy of the tiles. */
  readonly sunk: number[];
  readonly swirl: number[];
  readonly mip: number[];
}

const circlesByScreen = new WeakMap<Screen, Circles>();

function circlesOf(screen: Screen, camera: Camera): Circles {
  const [pitch, { columns }] = [pitchOf(camera), camera.shape];
  const known = circlesByScreen.get(screen);
  if (known?.pitch === pitch && known.columns === columns) return known;
  // The air is worked out a little past the edges.
  const furthest = cornerOf(screen) + 120 / screen.mouth;
  const rows = Math.min(
    MOST_ROWS,
    ROWS_PER_AIR_ROW * Math.ceil((furthest * screen.mouth * ROWS_PER_PIXEL) / ROWS_PER_AIR_ROW),
  );
  const perMouth = rows / furthest;
  const radii = Array.from({ length: rows }, (_, row) => (row + 0.5) / perMouth);
  const mip = radii.map((radius) => {
    const height = pitch / (sunkAt(radius) - sunkAt(radius + 1 / screen.mouth));
    const grain = radius > FOCUS ? 0.5 : 1;
    return mipFor((grain * TAU * radius * screen.mouth) / columns, grain * height);
  });
  const circles = { pitch, columns, perMouth, sunk: radii.map(sunkAt), swirl: radii.map(swirlAt), mip };
  circlesByScreen.set(screen, circles);
  return circles;
}

/** Writes every row, and the air. The rim of an opening tunnel is at the radius `opening`. */
function layCircles(screen: Screen, scene: Scene, opening: number): void {
  const { renderer } = screen;
  const { camera } = scene;
  const { bands, columns, seamShift } = camera.shape;
  const { pitch, perMouth, sunk, swirl, mip } = circlesOf(screen, camera);
  const lightY = screen.height / 2 - BEND * screen.mouth;
  renderer.kernel.viewTunnel(lightY, BEND, perMouth / screen.mouth);
  survey(screen, 'tunnel');
  const air = openAir(renderer, scene, 1);
  const zoom = wrap(zoomOf(camera), bands * BAND);
  const firstRing = (zoomOf(camera) - zoom) / BAND;
  let [ring, band, turn] = [Infinity, 0, 0];
  for (let row = 0; row < sunk.length; row++) {
    const depth = (zoom + Math.floor((BAND * sunk[row]) / pitch)) / BAND;
    if (depth < ring) {
      ring = Math.floor(depth);
      band = wrap(ring, bands);
      turn = turnOf(camera, firstRing + ring) / columns;
    }
    // The kernel's angles start at the top, a quarter of a turn before the camera's.
    const turns = 0.25 + swirl[row];
    layRow(renderer.rows, row, camera, band, depth - ring, turns + turn, mip[row]);
    if (row % ROWS_PER_AIR_ROW !== ROWS_PER_AIR_ROW / 2) continue;
    const radius = row / perMouth;
    const within = band + depth - ring;
    const rolled = (seamShift * (within - depth + zoom / BAND)) / bands / columns;
    const rim = rise(RIM, 0.1 * RIM, Math.abs(Math.log(radius / opening)));
    layAir(air, Math.floor(row / ROWS_PER_AIR_ROW), {
      radius,
      ringed: radius,
      depth: within,
      turns: turns + rolled,
      rim,
    });
  }
  closeAir(air, (0.6 * TAU * screen.mouth) / 48);
}

function drawWalls(screen: Screen, scene: Scene, opening: number, inside: boolean): void {
  const { renderer, mouth, width, height } = screen;
  const effects = scene.look.effects * sharpness(scene);
  layCircles(screen, scene, opening);
  const radius = inside ? opening : FOCUS;
  const { y } = centreOf({ left: 0, top: 0, width, height }, radius);
  const drift = (1 << 16) * ABERRATION * effects * (0.15 + 0.85 * glitchOf(scene));
  const { columns } = scene.world.shape;
  if (!inside) renderer.kernel.drawSoft(columns, y, radius * mouth, (SCANLINES * effects) / 3, drift);
  renderer.kernel.drawSharp(columns, y, radius * mouth, SCANLINES * effects);
}

function glitchOf({ world, signals }: Scene): number {
  return world.Tunnel.outcome === 'playing' ? signals.glitch : 0;
}

/** The next tunnel swells out of the last one's light, until its rim has left the screen. */
function drawFall(screen: Screen, scene: Scene, above: Scene): void {
  const { opened, camera, pace } = scene;
  const opening = Math.exp(mix(Math.log(FIRST_OPENING), Math.log(cornerOf(screen)) + RIM, opened ** 0.8));
  dress(screen.renderer, above);
  drawWalls(screen, above, opening, false);
  // Changes the zoom only for this draw, so that picking already uses the cells' final positions.
  const zoom = camera.zoom - APPROACH * (1 - opened) ** 2;
  const blur = pace.blur.map(() => rise(0.9, 0.7, opened));
  const coming = { ...scene, camera: { ...camera, zoom }, pace: { ...pace, blur, dull: blur } };
  dress(screen.renderer, coming);
  drawWalls(screen, coming, opening, true);
}

/** Chooses every cell's colours and tiles, which all the views of a frame share. */
function dress(renderer: Renderer, scene: Scene): void {
  lightScene(renderer, scene);
  chooseTiles(renderer, scene);
  bendAround(renderer, []);
}

const glasses = new WeakMap<Screen, Screen>();

/** The whole tunnel again, small, if the Lens is there to show it on this screen. */
function drawGlass(screen: Screen, scene: Scene): Screen | undefined {
  if (scene.world.Lens.cell[lens(scene.world)] === NOWHERE) return undefined;
  const size = Math.min(LARGEST_GLASS, 8 * Math.ceil((GLASS_SHARE * screen.mouth) / 8));
  const glass = glasses.get(screen) ?? createScreen(size, size, screen.renderer, Berth.Glass);
  glasses.set(screen, glass);
  drawWalls(glass, scene, Infinity, false);
  return glass;
}

function drawTunnel(screen: Screen, scene: Scene, glass?: Screen): void {
  const box = { left: 0, top: 0, width: screen.width, height: screen.height };
  const { bands, columns } = scene.world.shape;
  const mouthCell = (TAU * screen.mouth) / columns;
  const sheet: Sheet = {
    screen,
    scene,
    glass,
    lapsOf: (band, reach) => lapsOf(scene.camera, box, band, FAINTEST, reach),
    clarity: ({ width }) => clarityAt(width / mouthCell),
    nearness: ({ width }) =>
      rise(bands + 0.7, bands - 0.3, sunkAt(width / mouthCell) / pitchOf(scene.camera)),
    sizes: [SMALLEST_SIGN * screen.mouth, LARGEST_SIGN * screen.mouth],
  };
  bendAround(screen.renderer, stormsOn(sheet), screen.width);
  drawWalls(screen, scene, Infinity, false);
  drawStrands(screen, scene, box);
  drawPips(screen, scene, box);
  drawSprites(sheet);
  tear(screen, scene.tick, scene.look.effects * sharpness(scene) * glitchOf(scene));
}

/**
 * Where bands are turned, the loom's top row has the looks that band 0 meets, so that like looks always link there.
 * This draws the upper half with them, and gives the line at which the rest starts.
 */
function drawLoomTop(screen: Screen, view: LoomWindow, scene: Scene): number {
  const { shape, rules } = scene.world;
  const bottom = Math.min(screen.bottom, 8 * Math.round(screen.height / 16));
  if (!rules.turns || view.band >= 0 || bottom <= screen.top) return screen.top;
  const cloth = scene.cloth.map((look, cell) =>
    look !== FELT && bandOf(scene.world, cell) === shape.seamBand
      ? (look + shape.torsion) % ALIGNMENTS
      : look,
  );
  const twisted = { ...scene, cloth };
  dress(screen.renderer, twisted);
  drawLoom({ ...screen, bottom }, view, twisted, drawGlass(screen, twisted));
  return bottom;
}

/** The screens of one frame, all on one renderer. */
export interface Views {
  readonly tunnel?: Screen;
  readonly loom?: readonly [Screen, LoomWindow];
}

/** Draws one frame. It changes nothing in the scene, so drawing twice gives the same pixels. */
export function renderViews({ tunnel, loom }: Views, scene: Scene): void {
  const first = tunnel ?? loom?.[0];
  if (!first) return;
  const cut = loom ? drawLoomTop(...loom, scene) : 0;
  dress(first.renderer, scene);
  const glass = drawGlass(first, scene);
  if (loom && cut < loom[0].bottom) drawLoom({ ...loom[0], top: cut }, loom[1], scene, glass);
  if (tunnel && scene.above) drawFall(tunnel, scene, scene.above);
  else if (tunnel) drawTunnel(tunnel, scene, glass);
}

export function render(tunnel: Screen, scene: Scene): void {
  renderViews({ tunnel }, scene);
}

export function renderLoom(screen: Screen, scene: Scene, view: LoomWindow): void {
  renderViews({ loom: [screen, view] }, scene);
}

/** Sprites fade into the fog, and into the dark outside the mouth. */
function clarityAt(radius: number): number {
  return rise(FAINTEST, 0.22, radius) * (1 - 0.3 * rise(1, 1.7, radius));
}
