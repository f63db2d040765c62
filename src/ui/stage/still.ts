import { render } from '../../../systems/render/render.ts';
import { Renderer } from '../../../systems/render/renderer.ts';
import type { Scene } from '../../../systems/render/scene.ts';
import { createScreen } from '../../../systems/render/screen.ts';
import { el } from '../dom.ts';

/** Stills come in batches, which share their tiles. In between, the memory may be taken back. */
let lastRenderer: WeakRef<Renderer> | undefined;

/** One frame of a scene, on a canvas of its own. */
export function stillOf(scene: Scene, width: number, height: number): HTMLCanvasElement {
  const kept = lastRenderer?.deref();
  const renderer = kept?.holds(width, height) ? kept : new Renderer(width, height);
  lastRenderer = new WeakRef(renderer);
  const screen = createScreen(width, height, renderer);
  render(screen, scene);
  const canvas = el('canvas', { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(screen.bytes, width), 0, 0);
  return canvas;
}
