import { fraction, mix, offWhole, rise } from './curves.ts';
import { chance } from './noise.ts';
import { MIP_START, MIPS, paint, SOFT, TALL, TILE_HEIGHT, TILE_WIDTH, type Tile } from './tile.ts';

const STREAKS = 5;
const DARTS = 2;

/** Thin streaks, each a bright head with a tapering tail. It wraps both ways, so it can fall for ever. */
export function paintRain(tile: Tile): void {
  paint(tile, (x, y) => {
    const lane = Math.floor(x * STREAKS);
    const along = fraction(y / TALL + lane * 0.4 + 0.15 * chance(2, lane));
    const off = offWhole(x * STREAKS + 0.5) / STREAKS;
    const head = Math.sqrt(rise(1, 0.93, along));
    const gauge = mix(0.008, 0.048, along * along) * head;
    const glow = 0.17 + 0.26 * along * head * rise(0.1, 0.02, off);
    return mix(glow, mix(0.4, 1.05, along), rise(gauge + SOFT, gauge - SOFT, off) * head);
  });
}

/** Broad barbed darts on jagged shafts: nothing like rain, even without colour. */
export function paintTorrent(tile: Tile): void {
  paint(tile, (x, y) => {
    const along = fraction(y / TALL + Math.floor(x * DARTS) / DARTS);
    const side = (fraction(x * DARTS) - 0.5) / DARTS;
    const off = Math.abs(side);
    const point = rise(-SOFT, SOFT, (1 - along) * 0.52 - off) * rise(-SOFT, SOFT, along - 0.7 + 0.7 * off);
    const jag = 0.3 * (offWhole(along * 3.6) - 0.25) * rise(0.75, 0.55, along);
    const shaft = rise(SOFT, -2 * SOFT, Math.abs(side - jag) - 0.055 * along) * rise(0.8, 0.7, along);
    const ember = 0.2 + 0.24 * along * rise(0.25, 0, off) * rise(1, 0.9, along);
    return mix(ember, mix(0.55, 1.15, along) - 1.3 * off, Math.max(point, shaft));
  });
}

/**
 * `pattern` after it has fallen by `fallen` cells, leaning `slant` widths clockwise over its height.
 * It slides each small copy too, since it runs every frame.
 */
export function paintFalling(tile: Tile, pattern: Tile, fallen: number, slant: number): void {
  for (let mip = 0; mip < MIPS; mip++) {
    const width = TILE_WIDTH >> mip;
    const height = TILE_HEIGHT >> mip;
    const drop = height - Math.floor(fraction(fallen) * height);
    for (let row = 0, to = MIP_START[mip]; row < height; row++) {
      const from = MIP_START[mip] + ((row + drop) % height) * width;
      const lean = Math.round(slant * width * (0.5 - row / height));
      for (let x = 0; x < width; x++) tile[to++] = pattern[from + ((x + lean) & (width - 1))];
    }
  }
}
