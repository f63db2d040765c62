import { clamp } from '../../assets-gen/curves.ts';
import { paintFace } from '../../assets-gen/faces.ts';
import { paintBlemish, paintHaze } from '../../assets-gen/haze.ts';
import { paintCrystal, paintFrozen, paintGilt, paintIce } from '../../assets-gen/ice.ts';
import { paintRail, type Rail } from '../../assets-gen/rails.ts';
import { paintFalling, paintRain, paintTorrent } from '../../assets-gen/rain.ts';
import { paintMelt } from '../../assets-gen/ripples.ts';
import { paintMoire, paintSides, paintStitchedHem, paintStrainedHem } from '../../assets-gen/seams.ts';
import { paintThreaded } from '../../assets-gen/thread.ts';
import type { Tile } from '../../assets-gen/tile.ts';
import { paintVortex } from '../../assets-gen/vortex.ts';
import { paintGrain, paintSmear, paintWeave } from '../../assets-gen/weave.ts';
import { type Atlas, BLANK } from './atlas.ts';

const WET_STEPS = 12;
const GRAIN_STEPS = 2;
const SMEAR_STEPS = 2;
const GLITCH_STEPS = 2;
const MELT_STEPS = 5;
const FACE_STEPS = 7;
const SLANT_STEPS = 12;
const LIFE_STEPS = 20;
const PLUCK_STEPS = 4;
/** How far the strands of a string lie from its middle, in cell widths; twice this when it has just been plucked. */
const SWING = 0.21;
/** The furthest that rain leans, in columns a band. */
const STEEPEST = 1.5;
/** Faces and blemishes come in this many kinds. */
export const SEED_MASK = (1 << 20) - 1;

function step(share: number, steps: number): number {
  return Math.round(clamp(share) * steps);
}

export type Tiles = ReturnType<typeof tilesOf>;

/** The tiles that the picture asks for, each as its slot in an atlas. Shares from 0 to 1 are rounded to a few steps. */
export function tilesOf(atlas: Atlas) {
  /** For a tile that is painted from no other. */
  function fresh(painter: (tile: Tile, detail: number) => void): (detail?: number) => number {
    const recipe = atlas.recipe((tile, _, detail) => painter(tile, detail));
    return (detail) => recipe(BLANK, detail);
  }
  const weave = fresh(paintWeave);
  const ice = fresh(paintIce);
  const haze = fresh((tile, wet) => paintHaze(tile, wet / WET_STEPS));
  const drops = fresh((tile, torrent) => (torrent ? paintTorrent(tile) : paintRain(tile)));
  const rail = fresh((tile, detail) =>
    paintRail(tile, (detail >> 2) as Rail, detail & 2 ? 1 : -1, detail & 1),
  );
  const vortex = fresh((tile, detail) => paintVortex(tile, detail & 1 ? 1 : -1, (detail >> 1) / LIFE_STEPS));
  const grain = atlas.recipe((tile, base, detail) =>
    paintGrain(tile, base, detail >> 2, (detail & 3) / GRAIN_STEPS),
  );
  const smear = atlas.recipe((tile, base, smeared) => paintSmear(tile, base, smeared / SMEAR_STEPS));
  const moire = atlas.recipe((tile, base, detail) =>
    paintMoire(tile, base, atlas.tileIn(weave(detail >> 2)), (detail & 3) / GLITCH_STEPS),
  );
  const blemish = atlas.recipe((tile, base, detail) => paintBlemish(tile, base, detail >> 3, detail & 7));
  const falling = atlas.recipe((tile, base, slant, fallen) =>
    paintFalling(tile, base, fallen, (slant / SLANT_STEPS - 1) * STEEPEST),
  );
  const threaded = atlas.recipe((tile, base, detail) =>
    paintThreaded(tile, base, detail & 15, (detail >> 4) & 3, SWING * (1 + (detail >> 6) / PLUCK_STEPS)),
  );
  const melt = atlas.recipe((tile, base, melted) => paintMelt(tile, base, melted / MELT_STEPS));
  const face = atlas.recipe((tile, base, detail) =>
    paintFace(tile, base, detail >> 5, ((detail >> 3) & 3) - 1, (detail & 7) / FACE_STEPS),
  );

  return {
    atlas,
    weave,
    withSides: atlas.recipe(paintSides),
    stitchedHem: atlas.recipe(paintStitchedHem),
    strainedHem: fresh(paintStrainedHem),
    frozen: atlas.recipe((tile, base) => paintFrozen(tile, base, atlas.tileIn(ice()))),
    crystallized: atlas.recipe(paintCrystal),
    gilt: atlas.recipe(paintGilt),
    /** Drops at rest: only a tile that does not move can have another made from it. */
    stillRain: drops,
    swept(look: number, share: number): number {
      const bare = step(share, GRAIN_STEPS);
      return bare ? grain(weave(look), (look << 2) | bare) : weave(look);
    },
    smeared: (look: number, share: number): number => smear(weave(look), step(share, SMEAR_STEPS)),
    moire: (look: number, other: number, glitch: number): number =>
      moire(weave(look), (other << 2) | step(glitch, GLITCH_STEPS)),
    rail: (kind: Rail, clockwise: boolean, seam: boolean): number =>
      rail((kind << 2) | (clockwise ? 2 : 0) | Number(seam)),
    haze: (wet: number): number => haze(step(wet, WET_STEPS)),
    rain: (torrent: number, slant: number, fallen: number): number =>
      falling(drops(torrent), step((slant / STEEPEST + 1) / 2, 2 * SLANT_STEPS), fallen),
    vortex: (chirality: number, life: number): number =>
      vortex((Math.ceil(clamp(life) * LIFE_STEPS) << 1) | Number(chirality > 0)),
    /** `stitch` is the ways that the thread leaves the cell, with its `Loop` above them. */
    threaded: (base: number, stitch: number, plucked: number): number =>
      threaded(base, (step(plucked, PLUCK_STEPS) << 6) | stitch),
    blemished: (base: number, seed: number, part: number): number => blemish(base, (seed << 3) | part),
    melted(base: number, share: number): number {
      const melting = step(share, MELT_STEPS);
      return melting ? melt(base, melting) : base;
    },
    withFace: (base: number, seed: number, part: number, formed: number): number =>
      face(base, (seed << 5) | ((part + 1) << 3) | step(formed, FACE_STEPS)),
  };
}
