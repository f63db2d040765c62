import { length, mix, offWhole, rise } from './curves.ts';
import { chance } from './noise.ts';
import { GLEAM, HEM, paint, SOFT, TALL, type Tile } from './tile.ts';

const SHARDS = 9;
const shardX = Array.from({ length: SHARDS }, (_, shard) => ((shard % 3) + chance(5, shard)) / 3);
const shardY = Array.from(
  { length: SHARDS },
  (_, shard) => ((Math.floor(shard / 3) + chance(6, shard)) / 3) * HEM,
);

/** A sheet of ice: flat shards, with white cracks between them. */
export function paintIce(tile: Tile): void {
  paint(tile, (x, y) => {
    let nearest = 0;
    let first = Infinity;
    let second = Infinity;
    for (let shard = 0; shard < SHARDS; shard++) {
      const across = offWhole(x - shardX[shard]);
      const away = across * across + 0.5 * (y - shardY[shard]) ** 2;
      second = Math.min(second, Math.max(first, away));
      if (away < first) nearest = shard;
      first = Math.min(first, away);
    }
    const facet = 0.08 + 0.36 * chance(7, nearest) + 0.5 * (y - shardY[nearest]);
    return mix(facet, GLEAM, rise(0.016, 0.002, second - first));
  });
}

/** Whatever was there, seen through ice. */
export function paintFrozen(tile: Tile, under: Tile, ice: Tile): void {
  paint(tile, (_x, _y, texel) => {
    const sheet = ice[texel] / 255;
    return mix((0.7 * under[texel]) / 255 + 0.55 * sheet, 0.92, rise(0.62, 1, sheet));
  });
}

/** Weave set as a cut stone: four bevels round a table, with the pattern still faint inside. */
export function paintCrystal(tile: Tile, under: Tile): void {
  paint(tile, (x, y, texel) => {
    const across = Math.abs(x - 0.5) * 2;
    const down = Math.abs((2 * y) / TALL - 1);
    const out = across + down;
    const lit = (y > TALL / 2 ? 0.16 : -0.06) + (x > 0.5 ? 0.07 : -0.07);
    const face = out > 1 ? 0.3 - 0.7 * lit : out > 0.5 ? 0.56 + lit : 0.88 - 0.35 * length(across, down);
    const ridge = rise(5 * SOFT, SOFT, offWhole(Math.min(out, 1.25) * 2) / 2);
    return mix(face + 0.16 * (under[texel] / 255 - 0.5), GLEAM, 0.7 * ridge);
  });
}

/**
 * The winning helix: a nugget cut like the stones round it, on a ground engraved with its weave. Down any line it
 * brightens once and dims once, and the engraving is too dark to flash, so the fall can be fast and leave it whole.
 */
export function paintGilt(tile: Tile, weave: Tile): void {
  paint(tile, (x, y, texel) => {
    const down = (2 * y) / TALL - 1;
    const out = 1.9 * Math.abs(x - 0.5) + 1.08 * Math.abs(down);
    const ground = 0.17 + 0.14 * (weave[texel] / 255);
    const lit = 0.07 * rise(-SOFT, SOFT, down) + 0.06 * rise(-SOFT, SOFT, 0.5 - x);
    const bevel = 0.46 + 1.25 * lit - 0.12 * (out - 0.75);
    const table = 0.95 - 0.3 * out;
    return mix(ground, mix(bevel, table, rise(0.5, 0.46, out)), rise(1, 0.95, out));
  });
}
