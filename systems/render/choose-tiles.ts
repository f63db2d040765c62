import { clamp } from '../../assets-gen/curves.ts';
import { Way } from '../../assets-gen/thread.ts';
import { bandOf, beside, outerBand } from '../../components/geometry.ts';
import { inwardLink, Link, sideLink } from '../../components/links.ts';
import { slip } from '../../components/momentum.ts';
import { lawsAt } from '../../components/phases.ts';
import { Phase } from '../../components/stores.ts';
import { inward } from '../../components/topology.ts';
import { bands, cells, type World } from '../../components/world.ts';
import { BLANK } from './atlas.ts';
import { isSlipping, railOf } from './borders.ts';
import { ashAt, crystalAt } from './ending.ts';
import {
  blemishPart,
  checkerOf,
  MOIRE_RAMPS,
  meltOf,
  Shared,
  sharedRamp,
  shownCharge,
  sweepAt,
  threadedRamp,
} from './light.ts';
import { pluckOf } from './moments.ts';
import type { Renderer } from './renderer.ts';
import { Passage, type Scene } from './scene.ts';
import { Yarn } from './thread.ts';
import type { Tiles } from './tiles.ts';
import { cover, coverHem, HEM_STRIP, SLIVERS, STRIPS, type Zoned, zone } from './zones.ts';

// Chooses the tile that each zone of each cell shows.

/** In cells a second: slow enough that no point of either can flash. */
const RAIN_SPEED = 1.3;
const TORRENT_SPEED = 1.9;
/** Columns that rain leans for each column a tick of slip. More than life, so that a strain can be seen. */
const SLANT_GAIN = 2.5;
/** Ash is haze this full of dither, which is just short of the beads that promise rain. */
const ASH_DITHER = 0.65;
const HALF = SLIVERS / 2;

/** A scene, and the renderer's tables that it is being written to. */
interface Work extends Zoned {
  readonly scene: Scene;
  readonly world: World;
  readonly tiles: Tiles;
}

export function chooseTiles({ tiles, zones }: Renderer, scene: Scene): void {
  const { world } = scene;
  const work: Work = { scene, world, shape: world.shape, tiles, zones };
  tiles.atlas.beginFrame();
  const rails = bands(world).map((band) => {
    const rail = tiles.rail(railOf(world, band), slip(world, band) > 0, band === world.shape.seamBand);
    return zone(rail, sharedRamp(world, band, Shared.Rail));
  });
  for (const cell of cells(world)) {
    coverHem(work, cell, rails[bandOf(world, cell)]);
    coverCell(work, cell);
  }
  for (const cell of cells(world)) {
    if (scene.phase[cell] >= Phase.Weave && isPlain(scene, cell)) coverMoire(work, cell);
    if (scene.face[cell] && !isTaken(scene, cell)) coverFace(work, cell);
  }
}

/** Whether the ending's animation has reached this cell. */
function isTaken(scene: Scene, cell: number): boolean {
  return crystalAt(scene, cell) > 0.5 || ashAt(scene, cell) > 0.5;
}

/** Nothing lies over the cell's own matter. */
function isPlain(scene: Scene, cell: number): boolean {
  return !scene.world.Cell.frozen[cell] && meltOf(scene, cell) === 0 && !isTaken(scene, cell);
}

function coverCell(work: Work, cell: number): void {
  const { scene } = work;
  const phase = scene.phase[cell];
  if (!isPlain(scene, cell)) {
    const bottom = crystalAt(scene, cell) > 0.5 ? STRIPS : HEM_STRIP;
    cover(work, cell, zone(overlaidTile(work, cell), cell), 0, SLIVERS, 0, bottom);
  } else if (phase === Phase.Weave) coverWeave(work, cell);
  else if (phase === Phase.Vortex) coverVortex(work, cell);
  else coverWeather(work, cell);
}

/** The cell's matter, at rest. */
function stillTile({ scene, world, tiles }: Work, cell: number): number {
  const phase = scene.phase[cell];
  if (phase === Phase.Weave) return tiles.weave(scene.cloth[cell]);
  if (phase === Phase.Vortex) return tiles.vortex(scene.chirality[cell], shownCharge(scene, cell));
  if (phase === Phase.Rain) return tiles.stillRain(scene.torrent[cell]);
  const haze = tiles.haze(scene.charge[cell] / lawsAt(world, cell).rainCharge);
  const part = blemishPart(scene, cell);
  return part < 0 ? haze : tiles.blemished(haze, scene.blemish.seed, part);
}

function overlaidTile(work: Work, cell: number): number {
  const { scene, tiles } = work;
  if (ashAt(scene, cell) > 0.5) return tiles.haze(ASH_DITHER);
  if (crystalAt(scene, cell) > 0.5 && scene.phase[cell] === Phase.Vortex)
    return tiles.vortex(scene.chirality[cell], 1);
  if (crystalAt(scene, cell) > 0.5)
    return scene.helix[cell]
      ? tiles.gilt(tiles.weave(scene.cloth[cell]))
      : tiles.crystallized(stillTile(work, cell));
  if (work.world.Cell.frozen[cell]) return tiles.frozen(stillTile(work, cell));
  return tiles.melted(stillTile(work, cell), meltOf(scene, cell));
}

function coverWeave(work: Work, cell: number): void {
  const { scene, world, tiles } = work;
  const band = bandOf(world, cell);
  const look = scene.cloth[cell];
  const speed = scene.pace.blur[band] - scene.pace.dull[band];
  const streaks = speed > 0.05;
  const weave = streaks
    ? tiles.smeared(look, 0.25 + speed)
    : tiles.swept(look, 1.25 * sweepAt(scene, cell) ** 3);
  function side(link: Link): number {
    const seamless = link === Link.Moire || (streaks && link === Link.Conductive);
    return withThread(work, cell, seamless ? weave : tiles.withSides(weave, link));
  }
  cover(work, cell, side(sideLink(world, beside(world, cell, -1))), 0, HALF);
  cover(work, cell, side(sideLink(world, cell)), HALF);

  const link = inwardLink(world, cell);
  if (link === Link.Strained) coverHem(work, cell, zone(tiles.strainedHem(), cell));
  if (link !== Link.Conductive) return;
  if (isSlipping(world, cell))
    coverHem(work, cell, zone(tiles.strainedHem(), sharedRamp(world, band, Shared.Fray)));
  else coverHem(work, cell, withThread(work, cell, tiles.stitchedHem(weave)));
}

/** The zone of a tile, with whatever thread lies on its cell. */
function withThread({ scene, world, tiles }: Work, cell: number, tile: number): number {
  const { yarn, stitch } = scene.thread;
  if (yarn[cell] === Yarn.None) return zone(tile, cell);
  return zone(
    tiles.threaded(tile, stitch[cell], pluckOf(scene, bandOf(world, cell))),
    threadedRamp(world, cell),
  );
}

function coverVortex(work: Work, cell: number): void {
  const { scene } = work;
  cover(work, cell, zone(stillTile(work, cell), cell));
  if (scene.thread.stitch[cell] & Way.In) coverHem(work, cell, withThread(work, cell, BLANK));
}

/** Moiré reaches into the cells on both sides of its link. */
function coverMoire(work: Work, cell: number): void {
  const { world } = work;
  if (sideLink(world, cell) === Link.Moire) {
    const next = beside(world, cell, 1);
    const look = moireZone(work, cell, next, world.Cell.sideGlitch[cell]);
    cover(work, cell, look, SLIVERS - 1);
    cover(work, next, look, 0, 1);
  }
  // A band that is being turned slides past, and builds toward no snap.
  if (inwardLink(world, cell) === Link.Moire && !(world.rules.turns && slip(world, bandOf(world, cell)))) {
    const below = inward(world, cell);
    const look = moireZone(work, cell, below, world.Cell.inwardGlitch[cell]);
    coverHem(work, cell, look);
    cover(work, below, look, 0, SLIVERS, 0, 1);
  }
}

function moireZone({ scene, world, tiles }: Work, cell: number, other: number, glitch: number): number {
  const share = clamp(glitch / Math.max(1, lawsAt(world, cell).snapGlitch - 1));
  const ramp = sharedRamp(world, bandOf(world, cell), Shared.Moire + Math.round(share * (MOIRE_RAMPS - 1)));
  return zone(tiles.moire(scene.cloth[cell], scene.cloth[other], share), ramp);
}

function fallingTile({ scene, world, tiles }: Work, band: number, torrent: number): number {
  const fallen = scene.clock * (torrent ? TORRENT_SPEED : RAIN_SPEED);
  return world.Band.laws[band].rainClimbs
    ? tiles.rain(torrent, SLANT_GAIN * slip(world, outerBand(world, band)), -fallen)
    : tiles.rain(torrent, SLANT_GAIN * slip(world, band), fallen);
}

/** Haze or rain. A drop that has just fallen is still sweeping out of one cell and into the next. */
function coverWeather(work: Work, cell: number): void {
  const { scene, world, tiles } = work;
  const band = bandOf(world, cell);
  const raining = scene.phase[cell] === Phase.Rain;
  cover(
    work,
    cell,
    zone(raining ? fallingTile(work, band, scene.torrent[cell]) : stillTile(work, cell), cell),
  );
  const passage = scene.passage[cell];
  if (passage === Passage.None || scene.passed === 1) return;
  const torrent = Number(passage === Passage.TorrentLeft);
  const before = raining
    ? zone(tiles.haze(0), sharedRamp(world, band, Shared.DarkHaze + checkerOf(world, cell)))
    : zone(fallingTile(work, band, torrent), sharedRamp(world, band, Shared.Rain + torrent));
  const swept = Math.ceil(scene.passed * HEM_STRIP);
  if (world.Band.laws[band].rainClimbs) cover(work, cell, before, 0, SLIVERS, 0, HEM_STRIP - swept);
  else cover(work, cell, before, 0, SLIVERS, swept);
}

/** A face is two cells wide: its own, and half of each neighbour once those have frozen. */
function coverFace(work: Work, origin: number): void {
  const { scene, world, tiles } = work;
  for (let part = -1; part <= 1; part++) {
    const cell = beside(world, origin, part);
    if (part !== 0 && (scene.face[cell] || !world.Cell.frozen[cell] || isTaken(scene, cell))) continue;
    const tile = tiles.withFace(overlaidTile(work, cell), scene.face[origin], part, scene.formed[origin]);
    const ramp = scene.watched[origin] ? origin : cell;
    cover(work, cell, zone(tile, ramp), part < 0 ? HALF : 0, part > 0 ? HALF : SLIVERS);
  }
}
