import { rise } from '../../../assets-gen/curves.ts';
import { bandOf, columnOf } from '../../../components/geometry.ts';
import { pitchOf } from '../camera.ts';
import { sharpness } from '../flash-guard.ts';
import { pack } from '../ramps.ts';
import type { Scene } from '../scene.ts';
import type { Screen } from '../screen.ts';
import { type Box, lapOf, mainRing, type Spot } from '../spots.ts';
import { type Pen, stroke } from './brush.ts';

const STRAND: Pen = {
  core: pack(255, 226, 150),
  halo: pack(190, 130, 40),
  gauge: 0.008,
  reach: 0.06,
  shadow: 0,
};
/** The share of its path that a strand covers at any moment. It keeps to that path, so it sweeps no area. */
const SPAN = 0.2;
const PIECES = 16;
/** It winds through this share of a turn on its way down, while the radius shrinks by about e to this power. */
const WINDING = 0.5;
const SINKING = 2.8;

/** The thread that arcs have just paid, peeling off and winding down into the light. */
export function drawStrands(screen: Screen, scene: Scene, box: Box): void {
  const { camera } = scene;
  const strength = sharpness(scene);
  for (const { kind, first, length, gone } of scene.moments) {
    if (kind !== 'arc') continue;
    const lap = lapOf(camera, box, mainRing(camera, bandOf(camera, first)));
    const pathAt = (along: number): Spot =>
      lap(
        columnOf(camera, first) + length / 4 + WINDING * camera.shape.columns * along,
        0.45 + (SINKING * along * along) / pitchOf(camera),
      );
    const tail = gone * (1 + SPAN) - SPAN;
    let from = pathAt(Math.max(0, tail));
    for (let piece = 1; piece <= PIECES; piece++) {
      const along = tail + (SPAN * piece) / PIECES;
      if (along <= 0 || along > 1) continue;
      const to = pathAt(along);
      stroke(screen, from, to, STRAND, to.width, strength * rise(0, 0.9, piece / PIECES));
      from = to;
    }
  }
}
