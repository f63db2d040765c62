import { length, rise } from '../../../assets-gen/curves.ts';
import { bandOf, columnOf } from '../../../components/fixed-geometry.ts';
import { pack } from '../ramps.ts';
import type { Scene, Strand } from '../scene.ts';
import type { Screen } from '../screen.ts';
import { mainRing } from '../spots.ts';
import { type Anchor, anchorAt, boxAround, dab } from './brush.ts';

const THREAD = pack(255, 236, 170);
/** The share of its path that a strand covers at any moment. It keeps to that path, so it sweeps no area. */
const SPAN = 0.3;
const PIECES = 28;
/** It winds through this many columns on its way down, while the radius shrinks by e to this power. */
const WINDING = 26;
const SINKING = 2.3;
/** Half its thickness, in cell widths. */
const GAUGE = 0.025;

/** The thread that arcs have just paid, peeling off and winding down into the light. */
export function drawStrands(screen: Screen, scene: Scene, strength: number): void {
  if (strength === 0) return;
  for (const strand of scene.strands) {
    const tail = strand.gone * (1 + SPAN) - SPAN;
    let from = pathAt(screen, scene, strand, Math.max(0, tail));
    for (let piece = 1; piece <= PIECES; piece++) {
      const along = tail + (SPAN * piece) / PIECES;
      if (along <= 0 || along > 1) continue;
      const to = pathAt(screen, scene, strand, along);
      drawPiece(screen, from, to, strength * rise(0, 0.6, piece / PIECES));
      from = to;
    }
  }
}

function pathAt(screen: Screen, { camera }: Scene, strand: Strand, along: number): Anchor {
  const column = columnOf(strand.first) + strand.length / 4 + WINDING * along;
  const down = 0.45 + (SINKING * along * along) / Math.log(camera.depth);
  return anchorAt(screen, camera, mainRing(camera, bandOf(strand.first)), column, down);
}

function drawPiece(screen: Screen, from: Anchor, to: Anchor, strength: number): void {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const span = length(dx, dy);
  const gauge = GAUGE * to.cellWidth + 0.7;
  const middle = { x: from.x + dx / 2, y: from.y + dy / 2, cellWidth: to.cellWidth };
  const { left, right, top, bottom } = boxAround(screen, middle, span / 2 + gauge);
  for (let y = top; y < bottom; y++) {
    const down = y + 0.5 - middle.y;
    for (let x = left; x < right; x++) {
      const across = x + 0.5 - middle.x;
      if (Math.abs(across * dx + down * dy) > (span * (span + 1)) / 2) continue;
      dab(screen, x, y, THREAD, strength * Math.min(1, gauge - Math.abs(across * dy - down * dx) / span));
    }
  }
}
