import { clamp, fraction } from '../../../assets-gen/curves.ts';
import { MAZE_SIZE, maze } from '../../../assets-gen/maze.ts';
import { cellAt } from '../../../components/geometry.ts';
import { bands } from '../../../components/world.ts';
import { blend, pack } from '../ramps.ts';
import type { Screen } from '../screen.ts';
import type { Spot } from '../spots.ts';
import { boxAround, dab, onLaps, type Sheet, sizeAt } from './brush.ts';

const MOST_CUBES = 3;
/** A band has one cube for its first whole ring, and another each time the count grows this many times. */
const RINGS_PER_CUBE = 8;
/** Half an edge, in cells. */
const HALF_EDGE = 0.33;
const COLUMNS_PER_SECOND = 0.4;
const RADIANS_PER_SECOND = 0.45;
/** Under this many pixels an edge, the maze would only sparkle, so it fades. */
const LEGIBLE_EDGE = 22;

const WALL = pack(255, 246, 214);
const FLOOR = pack(30, 10, 48);
const MAZES = [0, 1, 2].map(maze);

/** Maze-cubes that orbit the rim of each band that has rung whole. */
export function drawMonuments(sheet: Sheet): void {
  const { world, clock } = sheet.scene;
  for (const band of bands(world)) {
    const rings = world.Band.rings[band];
    for (let cube = 0; cube < MOST_CUBES && rings >= RINGS_PER_CUBE ** cube; cube++) {
      const column = world.shape.columns * (cube / MOST_CUBES + 0.43 * band) + COLUMNS_PER_SECOND * clock;
      const tumble = 0.6 + band + cube + RADIANS_PER_SECOND * clock;
      onLaps(sheet, cellAt(world, band, Math.floor(column)), 2, (lap, whole, centre) => {
        if (sheet.clarity(centre) > 0.9) drawCube(sheet.screen, lap(whole + fraction(column), 0.94), tumble);
      });
    }
  }
}

type Axis = readonly [across: number, down: number, toward: number];

function axesAt(tumble: number): Axis[] {
  const tilt = 0.6 + 0.25 * Math.sin(0.7 * tumble);
  const [cos, sin, level, lean] = [Math.cos(tumble), Math.sin(tumble), Math.cos(tilt), Math.sin(tilt)];
  return [
    [cos, sin * lean, sin * level],
    [0, -level, lean],
    [-sin, cos * lean, cos * level],
  ];
}

function drawCube(screen: Screen, spot: Spot, tumble: number): void {
  const half = HALF_EDGE * sizeAt(spot);
  drawShadow(screen, spot, 2.3 * half);
  const axes = axesAt(tumble);
  axes.forEach((normal, face) => {
    const out = Math.sign(normal[2]) * half;
    const centre = { ...spot, x: spot.x + normal[0] * out, y: spot.y + normal[1] * out };
    const light = clamp(0.7 - (0.25 * (normal[0] + 1.5 * normal[1]) * out) / half);
    drawFace(screen, centre, axes[(face + 1) % 3], axes[(face + 2) % 3], MAZES[face], light);
  });
}

function drawFace(screen: Screen, centre: Spot, u: Axis, v: Axis, walls: Uint8Array, light: number): void {
  const half = HALF_EDGE * sizeAt(centre);
  const facing = u[0] * v[1] - u[1] * v[0];
  const wall = blend(FLOOR, WALL, (256 * light) | 0);
  const floor = blend(wall, FLOOR, (256 * clamp((2 * half) / LEGIBLE_EDGE)) | 0);
  const { left, right, top, bottom } = boxAround(screen, centre, Math.SQRT2 * half + 1);
  for (let y = top; y < bottom; y++) {
    const down = y + 0.5 - centre.y;
    for (let x = left; x < right; x++) {
      const across = x + 0.5 - centre.x;
      const alongU = (across * v[1] - down * v[0]) / (facing * half);
      const alongV = (down * u[0] - across * u[1]) / (facing * half);
      const inside = 1 - Math.max(Math.abs(alongU), Math.abs(alongV));
      const cover = inside * half * Math.abs(facing) + 0.7;
      if (!(cover > 0)) continue;
      const room = (((alongV + 1) * MAZE_SIZE) >> 1) * MAZE_SIZE + (((alongU + 1) * MAZE_SIZE) >> 1);
      dab(screen, x, y, inside <= 0 || walls[room] ? wall : floor, cover);
    }
  }
}

function drawShadow(screen: Screen, spot: Spot, halo: number): void {
  const { left, right, top, bottom } = boxAround(screen, spot, halo);
  for (let y = top; y < bottom; y++) {
    const down = y + 0.5 - spot.y;
    for (let x = left; x < right; x++) {
      const across = x + 0.5 - spot.x;
      dab(screen, x, y, FLOOR, 1.5 * (1 - (across * across + down * down) / (halo * halo)));
    }
  }
}
