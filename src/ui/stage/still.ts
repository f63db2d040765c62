import { Easel } from '../../../systems/render/easel.ts';
import { render } from '../../../systems/render/render.ts';
import type { Scene } from '../../../systems/render/scene.ts';
import { createScreen } from '../../../systems/render/screen.ts';
import { el } from '../dom.ts';

/** Stills come in batches, which share their tiles. In between, the memory may be taken back. */
let lastEasel: WeakRef<Easel> | undefined;

/** One frame of a scene, on a canvas of its own. */
export function stillOf(scene: Scene, width: number, height: number): HTMLCanvasElement {
  const kept = lastEasel?.deref();
  const easel = kept?.holds(width, height) ? kept : new Easel(width, height);
  lastEasel = new WeakRef(easel);
  const screen = createScreen(width, height, easel);
  render(screen, scene);
  const canvas = el('canvas', { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(screen.bytes, width), 0, 0);
  return canvas;
}
