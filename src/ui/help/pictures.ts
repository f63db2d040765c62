import { placeOf } from '../../../components/fixed-geometry.ts';
import { render } from '../../../systems/render/render.ts';
import { type Scene, STANDARD_LOOK } from '../../../systems/render/scene.ts';
import { createScreen } from '../../../systems/render/screen.ts';
import { spotOf } from '../../../systems/render/spots.ts';
import { sceneOf } from '../../../systems/render/sync-scene.ts';
import { advance, beginRun } from '../../run/run.ts';
import type { Setup } from '../../setup/setup.ts';
import { el } from '../dom.ts';
import { drawn, staged } from '../lessons/staging.ts';
import { stair } from '../lessons/stair.ts';

// The help page's pictures are frames of the real renderer, so they cannot come to differ from the game.

/** Three cells of each thing, as a lesson would draw them. */
const SPECIMENS = {
  haze: '.za',
  rain: '|||',
  torrent: '!!!',
  weave: '000',
  storm: '.@.',
  eye: '...',
  lens: '333',
  conductive: '222',
  strained: '223',
  moire: '225',
};
export type Specimen = keyof typeof SPECIMENS;

const NAMES = Object.keys(SPECIMENS);
const BAND = 1;
/** Columns from one specimen to the next. */
const PITCH = 4;
const PLATE_PIXELS = 1200;
const STRIP = { width: 144, height: 80 };
const STRIP_SCALE = 0.72;
const HELIX_ZOOM = 0.6;
const HELIX_PIXELS = 440;

function paint(setup: Setup, ticks: number, zoom: number, size: number): [HTMLCanvasElement, Scene] {
  const run = beginRun(setup);
  advance(run, ticks);
  const scene = sceneOf(run.world, { ...STANDARD_LOOK, effects: 0 }, zoom);
  const memory = new ArrayBuffer(size * size * 4);
  render(createScreen(size, size, memory), scene);
  const canvas = el('canvas', { width: size, height: size });
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(memory), size), 0, 0);
  return [canvas, scene];
}

export function helixPicture(): HTMLCanvasElement {
  const [canvas] = paint(stair(true), 1, HELIX_ZOOM, HELIX_PIXELS);
  canvas.role = 'img';
  canvas.ariaLabel = 'A helix: a spiral stair of weave through all seven bands, with a storm as one step';
  return canvas;
}

function middleOf(name: string): number {
  return drawn(BAND, PITCH * NAMES.indexOf(name) + 1);
}

/** Draws one plate with every specimen on it, and gives the function that cuts one out, upright. */
export function specimens(): (name: Specimen) => HTMLCanvasElement {
  const row = Object.values(SPECIMENS).map((cells) => cells.padEnd(PITCH, '.'));
  const setup = staged(
    { [BAND]: row.join('') },
    { charge: 0.7, watchers: [placeOf(middleOf('eye'))], lens: placeOf(middleOf('lens')) },
  );
  const [plate, { camera }] = paint(setup, 0, BAND - 0.3, PLATE_PIXELS);
  const box = { left: 0, top: 0, width: PLATE_PIXELS, height: PLATE_PIXELS };
  return (name) => {
    const { x, y, angle } = spotOf(camera, box, middleOf(name));
    const canvas = el('canvas', { ...STRIP, 'aria-hidden': 'true' });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.translate(STRIP.width / 2, STRIP.height / 2);
    context.scale(STRIP_SCALE, STRIP_SCALE);
    context.rotate(-angle - Math.PI / 2);
    context.drawImage(plate, -x, -y);
    return canvas;
  };
}
