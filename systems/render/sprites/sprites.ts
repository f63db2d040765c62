import type { Sheet } from './brush.ts';
import { drawBursts } from './bursts.ts';
import { drawLens } from './lens.ts';
import { drawMonuments } from './monuments.ts';
import { drawSparks } from './sparks.ts';
import { drawStorms } from './storms.ts';
import { drawWater } from './water.ts';

/** All that lies on the cells, in the tunnel and on the loom alike. */
export function drawSprites(sheet: Sheet): void {
  drawWater(sheet);
  drawStorms(sheet);
  drawSparks(sheet);
  drawBursts(sheet);
  drawMonuments(sheet);
  drawLens(sheet);
}
