import { clamp } from '../../assets-gen/curves.ts';
import { paintFace } from '../../assets-gen/faces.ts';
import { paintBlemish, paintHaze } from '../../assets-gen/haze.ts';
import { paintCrystal, paintFrozen, paintGilt, paintIce } from '../../assets-gen/ice.ts';
import { paintRail, type Rail } from '../../assets-gen/rails.ts';
import { paintFalling, paintRain, paintTorrent } from '../../assets-gen/rain.ts';
import { paintMelt } from '../../assets-gen/ripples.ts';
import { paintMoire, paintSides, paintStitchedHem, paintStrainedHem } from '../../assets-gen/seams.ts';
import { paintThreaded } from '../../assets-gen/thread.ts';
import { paintVortex } from '../../assets-gen/vortex.ts';
import { paintGrain, paintSmear, paintWeave } from '../../assets-gen/weave.ts';
import { type Atlas, BLANK, type Recipe } from './atlas.ts';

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

function recipesOf(atlas: Atlas) {
  const weave: Recipe = atlas.recipe((tile, _, look) => paintWeave(tile, look));
  const ice = atlas.recipe(paintIce);
  return {
    weave,
    grain: atlas.recipe((tile, base, detail) =>
      paintGrain(tile, base, detail >> 2, (detail & 3) / GRAIN_STEPS),
    ),
    smear: atlas.recipe((tile, base, smeared) => paintSmear(tile, base, smeared / SMEAR_STEPS)),
    sides: atlas.recipe(paintSides),
    moire: atlas.recipe((tile, base, detail) =>
      paintMoire(tile, base, atlas.tileIn(weave(BLANK, detail >> 2)), (detail & 3) / GLITCH_STEPS),
    ),
    rail: atlas.recipe((tile, _, detail) =>
      paintRail(tile, (detail >> 2) as Rail, detail & 2 ? 1 : -1, detail & 1),
    ),
    stitchedHem: atlas.recipe(paintStitchedHem),
    strainedHem: atlas.recipe(paintStrainedHem),
    haze: atlas.recipe((tile, _, wet) => paintHaze(tile, wet / WET_STEPS)),
    blemish: atlas.recipe((tile, base, detail) => paintBlemish(tile, base, detail >> 3, detail & 7)),
    drops: atlas.recipe((tile, _, torrent) => (torrent ? paintTorrent(tile) : paintRain(tile))),
    falling: atlas.recipe((tile, base, slant, fallen) =>
      paintFalling(tile, base, fallen, (slant / SLANT_STEPS - 1) * STEEPEST),
    ),
    vortex: atlas.recipe((tile, _, detail) =>
      paintVortex(tile, detail & 1 ? 1 : -1, (detail >> 1) / LIFE_STEPS),
    ),
    threaded: atlas.recipe((tile, base, detail) =>
      paintThreaded(tile, base, detail & 15, (detail >> 4) & 3, SWING * (1 + (detail >> 6) / PLUCK_STEPS)),
    ),
    melt: atlas.recipe((tile, base, melted) => paintMelt(tile, base, melted / MELT_STEPS)),
    face: atlas.recipe((tile, base, detail) =>
      paintFace(tile, base, detail >> 5, ((detail >> 3) & 3) - 1, (detail & 7) / FACE_STEPS),
    ),
    frozen: atlas.recipe((tile, base) => paintFrozen(tile, base, atlas.tileIn(ice(BLANK)))),
    crystal: atlas.recipe(paintCrystal),
    gilt: atlas.recipe(paintGilt),
  };
}

/** The tiles that the picture asks for, each as its slot in an atlas. Shares from 0 to 1 are rounded to a few steps. */
export class Tiles {
  readonly atlas: Atlas;
  readonly #make: ReturnType<typeof recipesOf>;

  constructor(atlas: Atlas) {
    this.atlas = atlas;
    this.#make = recipesOf(atlas);
  }

  weave(look: number): number {
    return this.#make.weave(BLANK, look);
  }

  swept(look: number, share: number): number {
    const bare = step(share, GRAIN_STEPS);
    return bare ? this.#make.grain(this.weave(look), (look << 2) | bare) : this.weave(look);
  }

  smeared(look: number, share: number): number {
    return this.#make.smear(this.weave(look), step(share, SMEAR_STEPS));
  }

  withSides(weave: number, link: number): number {
    return this.#make.sides(weave, link);
  }

  moire(look: number, other: number, glitch: number): number {
    return this.#make.moire(this.weave(look), (other << 2) | step(glitch, GLITCH_STEPS));
  }

  rail(rail: Rail, clockwise: boolean, seam: boolean): number {
    return this.#make.rail(BLANK, (rail << 2) | (clockwise ? 2 : 0) | Number(seam));
  }

  stitchedHem(weave: number): number {
    return this.#make.stitchedHem(weave);
  }

  strainedHem(): number {
    return this.#make.strainedHem(BLANK);
  }

  haze(wet: number): number {
    return this.#make.haze(BLANK, step(wet, WET_STEPS));
  }

  /** Drops at rest: only a tile that does not move can have another made from it. */
  stillRain(torrent: number): number {
    return this.#make.drops(BLANK, torrent);
  }

  rain(torrent: number, slant: number, fallen: number): number {
    return this.#make.falling(
      this.stillRain(torrent),
      step((slant / STEEPEST + 1) / 2, 2 * SLANT_STEPS),
      fallen,
    );
  }

  vortex(chirality: number, life: number): number {
    return this.#make.vortex(BLANK, (Math.ceil(clamp(life) * LIFE_STEPS) << 1) | Number(chirality > 0));
  }

  /** `stitch` is the ways that the thread leaves the cell, with its `Loop` above them. */
  threaded(weave: number, stitch: number, plucked: number): number {
    return this.#make.threaded(weave, (step(plucked, PLUCK_STEPS) << 6) | stitch);
  }

  blemished(base: number, seed: number, part: number): number {
    return this.#make.blemish(base, (seed << 3) | part);
  }

  melted(base: number, share: number): number {
    const melting = step(share, MELT_STEPS);
    return melting ? this.#make.melt(base, melting) : base;
  }

  withFace(base: number, seed: number, part: number, formed: number): number {
    return this.#make.face(base, (seed << 5) | ((part + 1) << 3) | step(formed, FACE_STEPS));
  }

  frozen(base: number): number {
    return this.#make.frozen(base);
  }

  crystallized(base: number): number {
    return this.#make.crystal(base);
  }

  gilt(base: number): number {
    return this.#make.gilt(base);
  }
}
