import { paintCloth, paintGrain } from '../../assets-gen/cloth.ts';
import { clamp } from '../../assets-gen/curves.ts';
import { paintFace } from '../../assets-gen/faces.ts';
import { paintBlemish, paintHaze } from '../../assets-gen/haze.ts';
import { paintCrystal, paintFrozen, paintIce } from '../../assets-gen/ice.ts';
import { paintFalling, paintRain, paintTorrent } from '../../assets-gen/rain.ts';
import { paintMelt } from '../../assets-gen/ripples.ts';
import {
  paintMoire,
  paintRail,
  paintSides,
  paintStitchedHem,
  paintStrainedHem,
} from '../../assets-gen/seams.ts';
import { paintVortex } from '../../assets-gen/vortex.ts';
import { BLANK, recipe, tileIn } from './atlas.ts';

// The tiles that the picture asks for, each as its slot in the atlas. Shares from 0 to 1 are rounded to a few steps.

const WET_STEPS = 12;
const GRAIN_STEPS = 2;
const GLITCH_STEPS = 2;
const MELT_STEPS = 5;
const FACE_STEPS = 7;
const SLANT_STEPS = 12;
/** The furthest that rain leans, in columns a band. */
const STEEPEST = 1.5;
/** Faces and blemishes come in this many kinds. */
export const SEED_MASK = (1 << 20) - 1;

const cloth = recipe((tile, _, alignment) => paintCloth(tile, alignment));
const grain = recipe((tile, base, detail) => paintGrain(tile, base, detail >> 2, (detail & 3) / GRAIN_STEPS));
const moire = recipe((tile, base, detail) =>
  paintMoire(tile, base, tileIn(clothTile(detail >> 2)), (detail & 3) / GLITCH_STEPS),
);
const rail = recipe((tile, _, toothed) => paintRail(tile, toothed));
const hem = recipe((tile, _, sound) => (sound ? paintStitchedHem(tile) : paintStrainedHem(tile)));
const haze = recipe((tile, _, wet) => paintHaze(tile, wet / WET_STEPS));
const blemish = recipe((tile, base, detail) => paintBlemish(tile, base, detail >> 3, detail & 7));
const drops = recipe((tile, _, torrent) => (torrent ? paintTorrent(tile) : paintRain(tile)));
const falling = recipe((tile, base, slant, fallen) =>
  paintFalling(tile, base, fallen, (slant / SLANT_STEPS - 1) * STEEPEST),
);
const vortex = recipe((tile, _, detail, turned) => paintVortex(tile, (detail >> 1) - 1, turned));
const ice = recipe(paintIce);
const melt = recipe((tile, base, melted) => paintMelt(tile, base, melted / MELT_STEPS));
const face = recipe((tile, base, detail) =>
  paintFace(tile, base, detail >> 5, ((detail >> 3) & 3) - 1, (detail & 7) / FACE_STEPS),
);

export const withSides = recipe(paintSides);

export const frozen = recipe((tile, base) => paintFrozen(tile, base, tileIn(ice(BLANK))));
export const crystallized = recipe(paintCrystal);

function step(share: number, steps: number): number {
  return Math.round(clamp(share) * steps);
}

export function clothTile(alignment: number): number {
  return cloth(BLANK, alignment);
}

export function sweptTile(alignment: number, swept: number): number {
  const bare = step(swept, GRAIN_STEPS);
  return bare ? grain(clothTile(alignment), (alignment << 2) | bare) : clothTile(alignment);
}

export function moireTile(alignment: number, other: number, glitch: number): number {
  return moire(clothTile(alignment), (other << 2) | step(glitch, GLITCH_STEPS));
}

export function railTile(toothed: boolean): number {
  return rail(BLANK, Number(toothed));
}

export function hemTile(sound: boolean): number {
  return hem(BLANK, Number(sound));
}

export function hazeTile(wet: number): number {
  return haze(BLANK, step(wet, WET_STEPS));
}

/** Drops at rest: only a tile that does not move can have another made from it. */
export function stillRainTile(torrent: number): number {
  return drops(BLANK, torrent);
}

export function rainTile(torrent: number, slant: number, fallen: number): number {
  return falling(stillRainTile(torrent), step((slant / STEEPEST + 1) / 2, 2 * SLANT_STEPS), fallen);
}

export function stillVortexTile(chirality: number): number {
  return vortex(BLANK, (chirality + 1) << 1);
}

export function vortexTile(chirality: number, turned: number): number {
  return vortex(BLANK, ((chirality + 1) << 1) | 1, turned);
}

export function blemished(base: number, seed: number, part: number): number {
  return blemish(base, (seed << 3) | part);
}

export function melted(base: number, share: number): number {
  const melting = step(share, MELT_STEPS);
  return melting ? melt(base, melting) : base;
}

export function withFace(base: number, seed: number, part: number, formed: number): number {
  return face(base, (seed << 5) | ((part + 1) << 3) | step(formed, FACE_STEPS));
}
