import type { Sheet } from './brush.ts';
import { drawBursts } from './bursts.ts';
import { drawLens } from './lens.ts';
import { drawMonuments } from './monuments.ts';
import { drawStormLives } from './storm-lives.ts';
import { drawThread } from './thread.ts';

/** All that lies on the cells, in the tunnel and on the loom alike. */
export function drawSprites(sheet: Sheet): void {
  drawThread(sheet);
  drawStormLives(sheet);
  drawBursts(sheet);
  drawMonuments(sheet);
  drawLens(sheet);
}
