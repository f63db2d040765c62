import { dressScene } from './choose-tiles.ts';
import { sharpness } from './flash-guard.ts';
import { lightScene } from './light.ts';
import { remap } from './remap.ts';
import { layRows } from './rows.ts';
import type { Scene } from './scene.ts';
import { type Screen, survey } from './screen.ts';
import { drawLens } from './sprites/lens.ts';
import { drawMonuments } from './sprites/monuments.ts';
import { drawStrands } from './sprites/strands.ts';
import { tear } from './tear.ts';
import { drawThroat } from './throat.ts';

/** How much darker every third line is. */
const SCANLINES = 0.06;
/** How far red is pulled toward the centre, at full glitch, for each pixel outside the mouth. */
const ABERRATION = 0.018;

/** Draws one whole frame. It changes nothing in the scene, so drawing twice gives the same pixels. */
export function render(screen: Screen, scene: Scene): void {
  if (!screen.surveyed) survey(screen);
  const sharp = sharpness(scene);
  const effects = scene.look.effects * sharp;
  const glitch = scene.world.Tunnel.outcome === 'playing' ? scene.signals.glitch : 0;
  lightScene(scene);
  dressScene(scene);
  layRows(screen, scene.camera);
  remap(screen, SCANLINES * effects, ABERRATION * effects * (0.25 + 0.75 * glitch));
  drawStrands(screen, scene, sharp);
  drawMonuments(screen, scene);
  drawThroat(screen, scene);
  drawLens(screen, scene);
  tear(screen, scene.tick, effects * glitch);
}
