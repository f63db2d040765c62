import { FELT } from '../../assets-gen/cloth.ts';
import { clamp, fraction, mix, rise, TAU } from '../../assets-gen/curves.ts';
import { BLEMISH_CELLS } from '../../assets-gen/haze.ts';
import { chance } from '../../assets-gen/noise.ts';
import {
  ASH,
  BLEMISH_PALETTES,
  CHARGE_STEPS,
  CLOTH_PALETTES,
  GOLD,
  HAZE_PALETTES,
  ICE,
  JEWELS,
  MOIRE,
  type Palette,
  RAIL,
  RAIN,
  RAINBOW,
  TORRENT,
  VORTEX,
} from '../../assets-gen/palette.ts';
import {
  BANDS,
  bandOf,
  CELL_END,
  COLUMNS,
  columnOf,
  FIRST_CELL,
  TORSION,
  wrap,
} from '../../components/fixed-geometry.ts';
import { lawsAt } from '../../components/phases.ts';
import { Phase } from '../../components/stores.ts';
import { ashAt, crystalAt } from './ending.ts';
import { soothe } from './flash-guard.ts';
import { brighten, pour, setRamp, stirIn } from './ramps.ts';
import type { Scene } from './scene.ts';

// The colour of everything. A cell's ramp has the cell's own number; after those come a few for each band.

export const Shared = { Rail: 0, Rain: 1, Torrent: 2, DarkHaze: 3, LightHaze: 4, Moire: 5 } as const;
export const MOIRE_RAMPS = 3;
const SHARED_RAMPS = Shared.Moire + MOIRE_RAMPS;

const SWEEP_TICKS = 12;
/** The Sweep's glow dies away over this many columns. */
const SWEEP_TAIL = 7;
/** Charge at which cloth that hides its own is drawn. */
const HIDDEN_CHARGE = 0.3;

export function sharedRamp(band: number, which: number): number {
  return CELL_END + band * SHARED_RAMPS + which;
}

/** The alignment that a cell lets the player see. */
export function clothOf({ world }: Scene, cell: number): number {
  return lawsAt(world, cell).legible ? world.Cell.alignment[cell] : FELT;
}

/** How brightly the Sweep lights a cell, 0 to 1. It is a spiral with the loop's own twist, so it has no seam. */
export function sweepAt({ world, camera, shownTick }: Scene, cell: number): number {
  const band = bandOf(cell);
  if (!world.Band.laws[band].legible || world.Tunnel.outcome !== 'playing') return 0;
  const place = columnOf(cell) + camera.position[band] - camera.turn + (TORSION * band) / BANDS;
  const behind = COLUMNS * fraction(shownTick / SWEEP_TICKS - place / COLUMNS - 1 / 8);
  return rise(0, 1, behind) * rise(SWEEP_TAIL, 0, behind);
}

/** Which cell of the blemish this is, or −1. */
export function blemishPart({ blemish }: Scene, cell: number): number {
  const part = wrap(cell - blemish.first, COLUMNS);
  return bandOf(cell) === bandOf(blemish.first) && part < BLEMISH_CELLS ? part : -1;
}

export function checkerOf(cell: number): number {
  return (bandOf(cell) + columnOf(cell)) & 1;
}

function dyed(alignment: number, charge: number): Palette {
  return CLOTH_PALETTES[alignment][Math.round(clamp(charge) * CHARGE_STEPS)];
}

function pourMatter(scene: Scene, cell: number): void {
  const charge = lawsAt(scene.world, cell).legible ? scene.charge[cell] : HIDDEN_CHARGE;
  const phase = scene.phase[cell];
  if (phase === Phase.Weave) pour(dyed(clothOf(scene, cell), charge));
  else if (phase === Phase.Rain) pour(scene.torrent[cell] ? TORRENT : RAIN);
  else if (phase === Phase.Vortex) pour(VORTEX);
  else pour((blemishPart(scene, cell) < 0 ? HAZE_PALETTES[bandOf(cell)] : BLEMISH_PALETTES)[checkerOf(cell)]);
  if (phase === Phase.Vortex) brighten(mix(0.45, 1.1, charge));
}

/** Ice is as light as what it holds, so that charge and the checker still read through it. */
function iceShare(scene: Scene, cell: number): number {
  if (scene.phase[cell] === Phase.Haze) return checkerOf(cell) ? 1 : 0.5;
  return lawsAt(scene.world, cell).legible ? mix(0.6, 1.4, scene.charge[cell]) : 0.85;
}

function lightCell(scene: Scene, cell: number): void {
  const { world, signals } = scene;
  const hazy = scene.phase[cell] === Phase.Haze;
  pourMatter(scene, cell);
  const frost = scene.frost[cell];
  const eye = scene.formed[cell];
  stirIn(ICE, Math.max(frost, eye));
  brighten(mix(1, mix(iceShare(scene, cell), 1, eye), frost));
  stirIn(RAINBOW, 0.9 * meltOf(scene, cell));

  brighten(1 + 1.1 * scene.flash[cell] ** 2 * (1 - scene.pace.hush[bandOf(cell)]));
  const swept = sweepAt(scene, cell);
  if (hazy) stirIn(RAIL, 0.35 * swept * swept);
  brighten(1 + swept * (hazy ? 2 : 0.45));
  if (scene.chain[cell]) {
    const pulse = Math.cos(TAU * (scene.chain[cell] / scene.chainLength - scene.clock / 2));
    const held = world.Tunnel.held / world.rules.holdTicks;
    stirIn(GOLD, 0.12 * held);
    brighten(1.5 + 0.6 * held + 0.5 * pulse);
  } else if (scene.chainLength > 0) brighten(0.6);
  const crystal = crystalAt(scene, cell);
  if (crystal > 0) {
    const hue = (2 * JEWELS.length * columnOf(cell)) / COLUMNS + bandOf(cell);
    stirIn(scene.chain[cell] ? GOLD : JEWELS[Math.floor(hue) % JEWELS.length], crystal);
    brighten(1 + 5 * crystal * (1 - crystal));
  }
  const ash = ashAt(scene, cell);
  stirIn(ASH, Math.max(ash, hazy ? 0.7 * signals.peril : 0));
  brighten(mix(1, 0.3 + 2.6 * chance(2, cell) ** 2, ash));
  finish(scene, bandOf(cell), cell, scene.chain[cell] ? crystal : 0);
}

/** A melt swells quickly and sets slowly. */
export function meltOf(scene: Scene, cell: number): number {
  return Math.min(1, 7 * (1 - scene.melt[cell]), 1.5 * scene.melt[cell]);
}

function finish(scene: Scene, band: number, ramp: number, lifted = 0): void {
  stirIn(ICE, 0.1 * scene.signals.cold ** 2);
  soothe(scene, band, lifted);
  setRamp(ramp);
}

function lightShared(scene: Scene, band: number, which: number, palette: Palette): void {
  pour(palette);
  if (which === Shared.Rail) brighten(1 + 0.6 * scene.signals.order);
  if (which === Shared.Rail) stirIn(ASH, scene.signals.peril);
  if (which >= Shared.Moire) brighten(mix(0.8, 1.2, (which - Shared.Moire) / (MOIRE_RAMPS - 1)));
  finish(scene, band, sharedRamp(band, which));
}

export function lightScene(scene: Scene): void {
  for (let cell = FIRST_CELL; cell < CELL_END; cell++) lightCell(scene, cell);
  for (let band = 0; band < BANDS; band++) {
    lightShared(scene, band, Shared.Rail, RAIL);
    lightShared(scene, band, Shared.Rain, RAIN);
    lightShared(scene, band, Shared.Torrent, TORRENT);
    lightShared(scene, band, Shared.DarkHaze, HAZE_PALETTES[band][0]);
    lightShared(scene, band, Shared.LightHaze, HAZE_PALETTES[band][1]);
    for (let level = 0; level < MOIRE_RAMPS; level++) lightShared(scene, band, Shared.Moire + level, MOIRE);
  }
}
