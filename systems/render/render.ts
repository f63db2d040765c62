import { dressScene } from './dress.ts';
import { lightScene } from './light.ts';
import { sharpness } from './pace.ts';
import { layRows, remap } from './remap.ts';
import type { Scene } from './scene.ts';
import { type Screen, survey } from './screen.ts';
import { drawThroat } from './throat.ts';

/** Draws one whole frame. It changes nothing in the scene, so drawing twice gives the same pixels. */
export function render(screen: Screen, scene: Scene): void {
  if (!screen.surveyed) survey(screen);
  const effects = scene.look.effects * sharpness(scene);
  lightScene(scene);
  dressScene(scene);
  layRows(screen, scene.camera);
  remap(screen, 0.08 * effects, effects * (0.0012 + 0.006 * scene.signals.glitch));
  drawThroat(screen, scene);
}
