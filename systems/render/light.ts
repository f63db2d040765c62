import { clamp, fraction, mix, rise, TAU } from '../../assets-gen/curves.ts';
import { BLEMISH_CELLS } from '../../assets-gen/haze.ts';
import { chance } from '../../assets-gen/noise.ts';
import {
  ASH,
  CHARGE_STEPS,
  EMBER,
  FRAYING,
  GOLD,
  GRINDING,
  ICE,
  JEWELS,
  MOIRE,
  type Palette,
  RAIN,
  RAINBOW,
  ROSE_GOLD,
  STRAINED,
  STRAY,
  THREAD,
  TORRENT,
  VIGOURS,
  VORTEX,
  WEAVE_PALETTES,
} from '../../assets-gen/palette.ts';
import { Rail } from '../../assets-gen/rails.ts';
import { bandOf, columnOf, type Shaped, wrap } from '../../components/geometry.ts';
import { lawsAt } from '../../components/phases.ts';
import { Phase } from '../../components/stores.ts';
import { bands, cells } from '../../components/world.ts';
import { railOf } from './borders.ts';
import { ashAt, crystalAt } from './ending.ts';
import { limitFlashing, limitThreadFlashing } from './flash-guard.ts';
import { BODY, beginMix, brighten, colourOf, faded, mixIn, Part, setRamp } from './ramps.ts';
import type { Renderer } from './renderer.ts';
import type { Scene } from './scene.ts';
import { Yarn } from './thread.ts';
import { MOST_COLUMNS } from './zones.ts';

// Chooses the colours. A cell's ramp has the same index as the cell, and a few ramps for each band follow.

export const Shared = { Rail: 0, Rain: 1, Torrent: 2, DarkHaze: 3, LightHaze: 4, Fray: 5, Moire: 6 } as const;
export const MOIRE_RAMPS = 3;
const SHARED_RAMPS = Shared.Moire + MOIRE_RAMPS;

const SWEEP_TICKS = 12;
/** The Sweep's glow dies away over this share of a turn. */
const SWEEP_TAIL = 0.14;
/** How weave that hides its charge is drawn: between dull and singing. */
const HIDDEN_CHARGE = 0.42;
/** A vortex with this few ticks to live has turned to embers. */
const DYING_TICKS = 8;
/** How much of the air's light comes back from the dark and the light square of the checker, and from anything else. */
const HAZE_GLOSS = [0.26, 1];
const MATTE = 0.08;
/** By `Yarn`. */
const YARNS = [THREAD, THREAD, FRAYING, STRAY];

export function sharedRamp({ shape }: Shaped, band: number, which: number): number {
  return shape.cellEnd + band * SHARED_RAMPS + which;
}

/** After those, each cell has a second, for when a thread lies on it. */
export function threadedRamp(world: Shaped, cell: number): number {
  return sharedRamp(world, world.shape.bands, cell - world.shape.firstCell);
}

/** Where the Sweep's leading edge is in band 0, in turns. */
export function sweepTurn({ shownTick }: Scene): number {
  return shownTick / SWEEP_TICKS - 1 / 8;
}

/** The Sweep's light, 0 to 1, so many turns `behind` its leading edge. */
export function sweepLight(behind: number): number {
  return rise(0, SWEEP_TAIL / 7, fraction(behind)) * rise(SWEEP_TAIL, 0, fraction(behind));
}

export function isSwept({ world }: Scene, band: number): boolean {
  return world.Band.laws[band].legible && world.Tunnel.outcome === 'playing';
}

/** How brightly the Sweep lights a cell. It is a spiral with the seam's own shift, so it has no break. */
export function sweepAt(scene: Scene, cell: number): number {
  const { world, camera } = scene;
  const { bands, columns, seamShift } = world.shape;
  const band = bandOf(world, cell);
  if (!isSwept(scene, band)) return 0;
  const place = columnOf(world, cell) + camera.position[band] - camera.turn + (seamShift * band) / bands;
  return sweepLight(sweepTurn(scene) - place / columns);
}

/** Which cell of the blemish this is, or −1. */
export function blemishPart({ world, blemish }: Scene, cell: number): number {
  if (bandOf(world, cell) !== bandOf(world, blemish.first)) return -1;
  const part = wrap(cell - blemish.first, world.shape.columns);
  return part < BLEMISH_CELLS ? part : -1;
}

export function checkerOf(world: Shaped, cell: number): number {
  return (bandOf(world, cell) + columnOf(world, cell)) & 1;
}

/** A cell's charge, as far as its band lets it be seen. */
export function shownCharge(scene: Scene, cell: number): number {
  return lawsAt(scene.world, cell).legible ? scene.charge[cell] : HIDDEN_CHARGE;
}

/** How near a vortex is to its end, 0 to 1. */
export function dyingOf(scene: Scene, cell: number): number {
  const { vortexSpends, legible } = lawsAt(scene.world, cell);
  const last = Math.max(0.15, DYING_TICKS * vortexSpends);
  return legible ? rise(1.7 * last, last, scene.charge[cell]) : 0;
}

/** How near weave is to turning into a vortex, 0 to 1. */
function brewingOf({ world }: Scene, cell: number): number {
  const { fullCharge, legible } = lawsAt(world, cell);
  return legible ? rise(0.8 * fullCharge, fullCharge, world.Cell.charge[cell]) : 0;
}

/** A melt swells quickly and sets slowly. */
export function meltOf(scene: Scene, cell: number): number {
  return Math.min(1, 7 * (1 - scene.melt[cell]), 1.5 * scene.melt[cell]);
}

/** Starts the mix with a cell's own colours, and returns how strongly it lights the walls round it. */
function pourMatter(scene: Scene, cell: number): number {
  const phase = scene.phase[cell];
  if (phase === Phase.Haze) {
    beginMix(scene.theme.haze[checkerOf(scene.world, cell)]);
    return 0;
  }
  if (phase === Phase.Rain) {
    beginMix(scene.torrent[cell] ? TORRENT : RAIN);
    return 0.7;
  }
  const charge = shownCharge(scene, cell);
  if (phase === Phase.Weave) {
    beginMix(WEAVE_PALETTES[scene.cloth[cell]][Math.round(clamp(charge) * CHARGE_STEPS)]);
    const brewing = brewingOf(scene, cell);
    mixIn(VORTEX, 0.45 * brewing);
    return Math.max(brewing, rise(VIGOURS.dull.to, 1, charge) ** 0.6);
  }
  beginMix(VORTEX);
  mixIn(EMBER, dyingOf(scene, cell));
  return mix(0.5, 1, charge);
}

/** Ice is as light as what it holds, so that charge and the checker still read through it. */
function iceShare(scene: Scene, cell: number): number {
  if (scene.phase[cell] === Phase.Haze) return checkerOf(scene.world, cell) ? 0.55 : 0.28;
  return mix(0.55, 1.1, shownCharge(scene, cell));
}

/** Light runs along a helix that holds, and everything else dims. */
function lightHelix(scene: Scene, cell: number): void {
  const { world, helix, helixLength } = scene;
  if (helix[cell]) {
    const pulse = Math.cos(TAU * (helix[cell] / helixLength - scene.clock / 2));
    const held = world.Tunnel.held / world.rules.holdTicks;
    brighten(1 + 0.2 * held + 0.2 * pulse);
  } else if (helixLength > 0) brighten(0.55);
}

function lightCell(renderer: Renderer, scene: Scene, cell: number): void {
  const { world, signals, pace } = scene;
  const band = bandOf(world, cell);
  const hazy = scene.phase[cell] === Phase.Haze;
  const [frost, watcher, melt] = [scene.frost[cell], scene.formed[cell], meltOf(scene, cell)];
  let glow = pourMatter(scene, cell) * (1 - 0.8 * frost);
  mixIn(ICE, Math.max(frost, watcher));
  brighten(mix(1, mix(iceShare(scene, cell), 1, watcher), frost));
  mixIn(RAINBOW, 0.9 * melt);
  brighten(1 + 0.9 * scene.flash[cell] ** 2 * (1 - pace.quietArcs[band]));
  if (!hazy) brighten(1 + 0.15 * sweepAt(scene, cell));
  lightHelix(scene, cell);

  const crystal = crystalAt(scene, cell);
  if (crystal > 0) {
    const hue =
      JEWELS.length * ((2 * columnOf(world, cell)) / world.shape.columns + band / world.shape.bands);
    mixIn(scene.helix[cell] ? GOLD : JEWELS[Math.floor(hue) % JEWELS.length], crystal);
    brighten(1 + 3 * crystal * (1 - crystal));
    // Rose and white gold chase each other round the helix.
    const sheen = Math.sin(TAU * ((3 * columnOf(world, cell)) / world.shape.columns - 0.12 * scene.clock));
    if (scene.helix[cell]) mixIn(ROSE_GOLD, crystal * (0.35 + 0.35 * sheen));
    glow = mix(glow, scene.helix[cell] ? 0.8 : 0, crystal);
  }
  const ash = ashAt(scene, cell);
  mixIn(ASH, Math.max(ash, hazy ? 0.7 * signals.peril : 0));
  brighten(mix(1, 0.3 + 2.6 * chance(2, cell) ** 2, ash));

  const streaks = scene.phase[cell] === Phase.Weave && frost + watcher + melt + crystal === 0;
  // The golden helix has one band of light to a ring, and the fall never crosses three rings a second.
  const flattening =
    (streaks ? pace.dull : pace.blur)[band] *
    (scene.helix[cell] && scene.phase[cell] === Phase.Weave ? 1 - crystal : 1);
  const bare = hazy ? 1 - Math.max(frost, watcher, melt, crystal, ash) : 0;
  const shed = glow * (1 - ash) * (scene.look.calm ? 0 : 1 - pace.wash[band]);
  renderer.glows[band * MOST_COLUMNS + columnOf(world, cell)] = faded(colourOf(BODY), shed) & 0xffffff;
  const gloss = mix(MATTE * (1 - flattening), glossOf(scene, band, checkerOf(world, cell)), bare);
  finish(renderer, scene, band, cell, flattening, gloss);
  if (scene.thread.yarn[cell] !== Yarn.None) lightThread(renderer, scene, cell, gloss);
}

/** Call it just after the weave's own ramp, whose colours are still in the mix. */
function lightThread(renderer: Renderer, scene: Scene, cell: number, gloss: number): void {
  const { world } = scene;
  const band = bandOf(world, cell);
  setRamp(renderer, threadedRamp(world, cell), gloss, Part.Weave);
  beginMix(YARNS[scene.thread.yarn[cell]]);
  // Light travels along it, inward and clockwise.
  const along = (3 * columnOf(world, cell)) / world.shape.columns + band / world.shape.bands;
  brighten(1.1 + 0.3 * Math.sin(TAU * (along - 0.4 * scene.clock)));
  mixIn(ASH, ashAt(scene, cell));
  limitThreadFlashing(scene, band);
  setRamp(renderer, threadedRamp(world, cell), 0, Part.Thread);
}

/** A checker that races past would flash, so its light squares dull. */
function glossOf({ pace, look }: Scene, band: number, square: number): number {
  return HAZE_GLOSS[square] * (look.calm ? 0.6 : 1 - 0.2 * pace.blur[band] - 0.25 * pace.wash[band]);
}

function finish(
  renderer: Renderer,
  scene: Scene,
  band: number,
  ramp: number,
  flattening: number,
  gloss: number,
): void {
  mixIn(ICE, 0.06 * scene.signals.cold ** 2);
  limitFlashing(scene, band, flattening);
  setRamp(renderer, ramp, gloss);
}

function lightBand(renderer: Renderer, scene: Scene, band: number): void {
  const { world, theme, signals, pace } = scene;
  function share(which: number, palette?: Palette, gloss = 0, flattening = pace.blur[band]): void {
    if (palette) beginMix(palette);
    finish(renderer, scene, band, sharedRamp(world, band, which), flattening, gloss);
  }
  const rail = railOf(world, band);
  beginMix(rail === Rail.Still ? theme.rail : rail === Rail.Strained ? STRAINED : GRINDING);
  mixIn(ASH, world.Tunnel.outcome === 'dissolved' ? signals.peril : 0);
  // A rail is too thin to count as a flash, however fast it slides.
  share(Shared.Rail, undefined, rail === Rail.Still ? 1 - pace.dull[band] : 0, pace.dull[band]);
  share(Shared.Rain, RAIN);
  share(Shared.Torrent, TORRENT);
  share(Shared.Fray, STRAINED);
  for (const square of [0, 1])
    share(Shared.DarkHaze + square, theme.haze[square], glossOf(scene, band, square));
  for (let level = 0; level < MOIRE_RAMPS; level++) {
    beginMix(MOIRE);
    brighten(mix(0.8, 1.2, level / (MOIRE_RAMPS - 1)));
    share(Shared.Moire + level);
  }
}

export function lightScene(renderer: Renderer, scene: Scene): void {
  for (const cell of cells(scene.world)) lightCell(renderer, scene, cell);
  for (const band of bands(scene.world)) lightBand(renderer, scene, band);
  lightFalls(renderer, scene);
}

/** Water lights the walls that it falls past. */
function lightFalls({ glows }: Renderer, scene: Scene): void {
  const { world } = scene;
  for (const { cell, fall, flow } of scene.springs) {
    [cell, ...fall.cells].forEach((wet, step) => {
      const band = bandOf(world, wet);
      beginMix(step > fall.rain ? TORRENT : RAIN);
      const shed = scene.look.calm ? 0 : flow * (1 - scene.pace.wash[band]);
      if (shed > 0)
        glows[band * MOST_COLUMNS + columnOf(world, wet)] = faded(colourOf(BODY), shed) & 0xffffff;
    });
  }
}
