import { clamp } from '../../assets-gen/curves.ts';
import {
  bandOf,
  beside,
  CELL_END,
  FIRST_CELL,
  outerBand,
  SEAM_BAND,
} from '../../components/fixed-geometry.ts';
import { inwardLink, Link, sideLink } from '../../components/links.ts';
import { slip } from '../../components/momentum.ts';
import { lawsAt } from '../../components/phases.ts';
import { Phase } from '../../components/stores.ts';
import { inward } from '../../components/topology.ts';
import { turnAtlasPage } from './atlas.ts';
import { ashAt, crystalAt } from './ending.ts';
import {
  blemishPart,
  checkerOf,
  clothOf,
  MOIRE_RAMPS,
  meltOf,
  Shared,
  sharedRamp,
  sweepAt,
} from './light.ts';
import { Passage, type Scene } from './scene.ts';
import * as tiles from './tiles.ts';
import { cover, HEM_STRIP, repeatStrips, SLIVERS, STRIPS, zone } from './zones.ts';

// The pattern of everything: which tile each zone of each cell shows.

/** In cells a second, and in arms a second: slow enough that no point of either can flash. */
const RAIN_SPEED = 1.3;
const TORRENT_SPEED = 1.9;
const VORTEX_SPEED = 1.2;
/** Columns that rain leans for each column a tick of slip. More than life, so that a strain can be seen. */
const SLANT_GAIN = 2.5;
/** Ash is haze this full of dither, which is just short of the beads that promise rain. */
const ASH_DITHER = 0.65;
const HALF = SLIVERS / 2;

export function dressScene(scene: Scene): void {
  turnAtlasPage();
  for (let cell = FIRST_CELL; cell < CELL_END; cell++) dressCell(scene, cell);
  for (let cell = FIRST_CELL; cell < CELL_END; cell++) {
    if (scene.phase[cell] >= Phase.Weave && isPlain(scene, cell)) dressMoire(scene, cell);
    if (scene.face[cell] && !isTaken(scene, cell)) dressFace(scene, cell);
  }
  repeatStrips();
}

/** An ending has reached this cell. */
function isTaken(scene: Scene, cell: number): boolean {
  return crystalAt(scene, cell) > 0.5 || ashAt(scene, cell) > 0.5;
}

/** Nothing lies over the cell's own matter. */
function isPlain(scene: Scene, cell: number): boolean {
  return !scene.world.Cell.frozen[cell] && meltOf(scene, cell) === 0 && !isTaken(scene, cell);
}

function dressCell(scene: Scene, cell: number): void {
  const band = bandOf(cell);
  const phase = scene.phase[cell];
  const marked = blemishPart(scene, cell) >= 0;
  const rail = tiles.railTile(band === SEAM_BAND);
  const railRamp =
    phase >= Phase.Weave || marked || isTaken(scene, cell) ? cell : sharedRamp(band, Shared.Rail);
  cover(cell, zone(rail, railRamp), 0, SLIVERS, HEM_STRIP, STRIPS);

  if (!isPlain(scene, cell)) cover(cell, zone(overlaidTile(scene, cell), cell));
  else if (phase === Phase.Weave) dressWeave(scene, cell);
  else if (phase === Phase.Vortex) dressVortex(scene, cell);
  else dressWeather(scene, cell);
}

/** The cell's matter, at rest. */
function stillTile(scene: Scene, cell: number): number {
  const phase = scene.phase[cell];
  if (phase === Phase.Weave) return tiles.clothTile(clothOf(scene, cell));
  if (phase === Phase.Vortex) return tiles.stillVortexTile(scene.chirality[cell]);
  if (phase === Phase.Rain) return tiles.stillRainTile(scene.torrent[cell]);
  const haze = tiles.hazeTile(scene.charge[cell] / lawsAt(scene.world, cell).rainCharge);
  const part = blemishPart(scene, cell);
  return part < 0 ? haze : tiles.blemished(haze, scene.blemish.seed, part);
}

function overlaidTile(scene: Scene, cell: number): number {
  if (ashAt(scene, cell) > 0.5) return tiles.hazeTile(ASH_DITHER);
  const still = stillTile(scene, cell);
  if (crystalAt(scene, cell) > 0.5 && scene.phase[cell] === Phase.Vortex) return spinningTile(scene, cell);
  if (crystalAt(scene, cell) > 0.5) return tiles.crystallized(still);
  if (scene.world.Cell.frozen[cell]) return tiles.frozen(still);
  return meltOf(scene, cell) > 0 ? tiles.melted(still, meltOf(scene, cell)) : still;
}

function spinningTile(scene: Scene, cell: number): number {
  return tiles.vortexTile(scene.chirality[cell], scene.clock * VORTEX_SPEED);
}

function dressVortex(scene: Scene, cell: number): void {
  cover(cell, zone(spinningTile(scene, cell), cell));
  dressHem(scene, cell);
}

function dressWeave(scene: Scene, cell: number): void {
  const cloth = tiles.sweptTile(clothOf(scene, cell), 1.25 * sweepAt(scene, cell) ** 3);
  const before = sideLink(scene.world, beside(cell, -1));
  const after = sideLink(scene.world, cell);
  cover(cell, zone(before === Link.Moire ? cloth : tiles.withSides(cloth, before), cell), 0, HALF);
  cover(cell, zone(after === Link.Moire ? cloth : tiles.withSides(cloth, after), cell), HALF);
  dressHem(scene, cell);
}

function dressHem(scene: Scene, cell: number): void {
  const link = inwardLink(scene.world, cell);
  if (link !== Link.Conductive && link !== Link.Strained) return;
  cover(cell, zone(tiles.hemTile(link === Link.Conductive), cell), 0, SLIVERS, HEM_STRIP, STRIPS);
}

/** Moiré reaches into the cells on both sides of its link. */
function dressMoire(scene: Scene, cell: number): void {
  const { world } = scene;
  if (sideLink(world, cell) === Link.Moire) {
    const next = beside(cell, 1);
    const look = moireZone(scene, cell, next, world.Cell.sideGlitch[cell]);
    cover(cell, look, SLIVERS - 1);
    cover(next, look, 0, 1);
  }
  if (inwardLink(world, cell) === Link.Moire) {
    const below = inward(world, cell);
    const look = moireZone(scene, cell, below, world.Cell.inwardGlitch[cell]);
    cover(cell, look, 0, SLIVERS, HEM_STRIP, STRIPS);
    cover(below, look, 0, SLIVERS, 0, 1);
  }
}

function moireZone(scene: Scene, cell: number, other: number, glitch: number): number {
  const share = clamp(glitch / Math.max(1, lawsAt(scene.world, cell).snapGlitch - 1));
  const ramp = sharedRamp(bandOf(cell), Shared.Moire + Math.round(share * (MOIRE_RAMPS - 1)));
  return zone(tiles.moireTile(clothOf(scene, cell), clothOf(scene, other), share), ramp);
}

function fallingTile(scene: Scene, band: number, torrent: number): number {
  const { world } = scene;
  const fallen = scene.clock * (torrent ? TORRENT_SPEED : RAIN_SPEED);
  return world.Band.laws[band].rainClimbs
    ? tiles.rainTile(torrent, SLANT_GAIN * slip(world, outerBand(band)), -fallen)
    : tiles.rainTile(torrent, SLANT_GAIN * slip(world, band), fallen);
}

/** Haze or rain. A drop that has just fallen is still sweeping out of one cell and into the next. */
function dressWeather(scene: Scene, cell: number): void {
  const band = bandOf(cell);
  const raining = scene.phase[cell] === Phase.Rain;
  cover(cell, zone(raining ? fallingTile(scene, band, scene.torrent[cell]) : stillTile(scene, cell), cell));
  const passage = scene.passage[cell];
  if (passage === Passage.None || scene.passed === 1) return;
  const torrent = Number(passage === Passage.TorrentLeft);
  const before = raining
    ? zone(tiles.hazeTile(0), sharedRamp(band, Shared.DarkHaze + checkerOf(cell)))
    : zone(fallingTile(scene, band, torrent), sharedRamp(band, Shared.Rain + torrent));
  const swept = Math.ceil(scene.passed * HEM_STRIP);
  if (scene.world.Band.laws[band].rainClimbs) cover(cell, before, 0, SLIVERS, 0, HEM_STRIP - swept);
  else cover(cell, before, 0, SLIVERS, swept);
}

/** A face is two cells wide: its own, and half of each neighbour once those have frozen. */
function dressFace(scene: Scene, eye: number): void {
  for (let part = -1; part <= 1; part++) {
    const cell = beside(eye, part);
    if (part !== 0 && (scene.face[cell] || !scene.world.Cell.frozen[cell] || isTaken(scene, cell))) continue;
    const tile = tiles.withFace(overlaidTile(scene, cell), scene.face[eye], part, scene.formed[eye]);
    const ramp = scene.watched[eye] ? eye : cell;
    cover(cell, zone(tile, ramp), part < 0 ? HALF : 0, part > 0 ? HALF : SLIVERS);
  }
}
