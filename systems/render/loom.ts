import { cellAt, NOWHERE, wrap } from '../../components/geometry.ts';
import { closeAir, layAir, openAir, ROWS_PER_AIR_ROW } from './air.ts';
import { type Camera, leanAt, placeOfRing } from './camera.ts';
import { FULL_TURN, layRow, MOST_ROWS, mipFor } from './rows.ts';
import type { Scene } from './scene.ts';
import { type Screen, survey } from './screen.ts';
import type { Box, Lap } from './spots.ts';
import type { Sheet } from './sprites/brush.ts';
import { drawSprites } from './sprites/sprites.ts';
import { bendAround, stormsOn } from './sprites/storms.ts';

// The tunnel unrolled, with bands as rows: the same tiles, ramps and sprites, through another table of places.

/** The part of the endless sheet that is in view. It wraps both ways, and no number need be whole. */
export interface LoomWindow {
  /** The ring at the top edge, and how many are shown. */
  readonly band: number;
  readonly bands: number;
  /** The place at the left edge, and how many columns are shown. */
  readonly column: number;
  readonly columns: number;
}

/** The walls are lit as they are at this radius of the tunnel. */
const LIT_AS = 0.72;

/** Every appearance of a band that reaches into the box, or comes within `reach` bands above it. */
export function loomLaps(camera: Camera, view: LoomWindow, box: Box, band: number, reach = 0): Lap[] {
  const { bands, columns } = camera.shape;
  const [width, height] = [box.width / view.columns, box.height / view.bands];
  const laps: Lap[] = [];
  const highest = Math.floor(view.band) - reach;
  let ring = highest + wrap(band - highest, bands);
  do {
    const top = box.top + (ring - view.band) * height;
    // A stretch may run on past its band's last column, so the first copy starts up to two turns to the left.
    const first = wrap(placeOfRing(camera, ring) - view.column, columns) - 2 * columns;
    for (let start = first; start <= view.columns; start += columns) {
      laps.push((column, down) => ({
        x: box.left + (start + column + leanAt(camera, band, down)) * width,
        y: top + down * height,
        angle: -Math.PI / 2,
        width,
        height,
      }));
    }
    ring += bands;
  } while (ring < view.band + view.bands);
  return laps;
}

/** The cell at a point, given as shares of the window's width and height. */
export function pickOnLoom(camera: Camera, view: LoomWindow, across: number, down: number): number {
  if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return NOWHERE;
  const depth = view.band + down * view.bands;
  const ring = Math.floor(depth);
  const band = wrap(ring, camera.shape.bands);
  const place = view.column + across * view.columns - leanAt(camera, band, depth - ring);
  return cellAt(camera, band, Math.floor(place - placeOfRing(camera, ring)));
}

export function drawLoom(screen: Screen, view: LoomWindow, scene: Scene, glass?: Screen): void {
  const { renderer, width, height } = screen;
  const { camera } = scene;
  const { bands, columns, seamShift } = camera.shape;
  const rowsPerPixel = Math.min(1, MOST_ROWS / height / 2);
  const anglePerPixel = (FULL_TURN * view.columns) / columns / width;
  renderer.kernel.viewFlat(anglePerPixel, rowsPerPixel);
  survey(screen, `loom ${anglePerPixel}`);
  const air = openAir(renderer, scene, 0);
  const mip = mipFor(width / view.columns, height / view.bands);
  const middle = view.column + view.columns / 2;
  // The air is worked out a little past the bottom edge.
  for (let row = 0; row < (height + 96) * rowsPerPixel; row++) {
    const depth = view.band + ((row + 0.5) / rowsPerPixel / height) * view.bands;
    const ring = Math.floor(depth);
    layRow(
      renderer.rows,
      row,
      camera,
      wrap(ring, bands),
      depth - ring,
      (placeOfRing(camera, ring) - middle) / columns,
      mip,
    );
    if (row % ROWS_PER_AIR_ROW !== 0) continue;
    const turns = (-middle - seamShift * Math.floor(ring / bands)) / columns;
    layAir(air, row / ROWS_PER_AIR_ROW, {
      radius: LIT_AS,
      ringed: Math.exp((-1.8 * (depth - view.band)) / view.bands),
      depth: wrap(ring, bands) + depth - ring,
      turns,
      rim: 0,
    });
  }
  closeAir(air, (0.6 * width) / view.columns);
  const box = { left: 0, top: 0, width, height };
  const cell = Math.min(width / view.columns, height / view.bands);
  const sheet: Sheet = {
    screen,
    scene,
    glass,
    lapsOf: (band, reach) => loomLaps(camera, view, box, band, reach),
    clarity: () => 1,
    nearness: () => 1,
    sizes: [0.85 * cell, cell],
  };
  bendAround(renderer, stormsOn(sheet), width);
  renderer.kernel.drawSharp(columns, 0, Infinity, 0);
  drawSprites(sheet);
}
