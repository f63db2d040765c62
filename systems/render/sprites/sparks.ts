import { clamp, TAU } from '../../../assets-gen/curves.ts';
import { chance } from '../../../assets-gen/noise.ts';
import { NOWHERE } from '../../../components/geometry.ts';
import { pack } from '../ramps.ts';
import { calming, disc, onLaps, type Pen, type Sheet, sizeAt, stroke } from './brush.ts';

const SPARK: Pen = {
  core: pack(255, 255, 255),
  halo: pack(255, 220, 120),
  gauge: 0.13,
  reach: 0.85,
  shadow: 0.62,
};
const RAY: Pen = { ...SPARK, gauge: 0.014, reach: 0.08, shadow: 0 };
const RAYS = 7;

/** The loose ends of the chain's thread, spitting light at the borders that it has yet to cross. */
export function drawSparks(sheet: Sheet): void {
  const { world, thread } = sheet.scene;
  if (world.Tunnel.outcome !== 'playing') return;
  if (thread.tail !== NOWHERE) drawSpark(sheet, thread.tail, 0.97);
  if (thread.head !== NOWHERE) drawSpark(sheet, thread.head, 0);
}

function drawSpark(sheet: Sheet, cell: number, down: number): void {
  const { screen, scene } = sheet;
  onLaps(sheet, cell, 2, (lap, column) => {
    const spot = lap(column + 0.5, down);
    const size = 0.75 * clamp(sizeAt(spot), ...sheet.sizes);
    const shown = calming(scene) * sheet.clarity(spot);
    disc(screen, spot, SPARK, size, shown);
    for (let ray = 0; ray < RAYS; ray++) {
      const angle = TAU * ((ray + 0.4 * chance(ray, 1)) / RAYS + 0.06 * scene.clock);
      const reach = size * (0.62 + 0.2 * Math.sin(TAU * chance(ray, 2) + (4 + ray) * scene.clock));
      const tip = { x: spot.x + reach * Math.cos(angle), y: spot.y + reach * Math.sin(angle) };
      stroke(screen, spot, tip, RAY, size, shown);
    }
  });
}
