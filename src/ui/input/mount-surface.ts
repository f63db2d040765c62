import { NOWHERE } from '../../../components/geometry.ts';
import { mountOmenMarks } from '../foresight/omen-marks.ts';
import type { Page } from '../page.ts';
import { mountPlanMarks } from './plan-marks.ts';
import { type Grip, Pointing } from './pointing.ts';
import type { Point, Surface } from './surface.ts';

/** A finger that stays this long is reading. */
const REST_MS = 500;
const GRIPS: readonly Grip[] = ['plain', 'middle', 'other'];

/** Gives a view of the board every gesture, the cursor, and foresight's marks. */
export function mountSurface(page: Page, surface: Surface): void {
  page.input.surfaces.push(surface);
  mountOmenMarks(page, surface);
  mountPlanMarks(page, surface);
  listen(page, surface);
}

function listen(page: Page, surface: Surface): void {
  const { input, session } = page;
  const { element } = surface;
  const pointing = new Pointing(session, input, surface);
  let resting = 0;

  element.addEventListener('pointerdown', (event) => {
    // On a Mac, a click with Ctrl is a right click.
    const grip = event.shiftKey || event.ctrlKey ? 'other' : GRIPS[event.button];
    if (!grip) return;
    // The window may have changed since the last frame, and a press has to land on the right cell.
    surface.measure();
    element.setPointerCapture(event.pointerId);
    input.device = deviceOf(event);
    pointing.press(event.pointerId, pointOf(event), grip);
    clearTimeout(resting);
    if (event.pointerType === 'touch') resting = window.setTimeout(() => pointing.rest(), REST_MS);
  });
  element.addEventListener('pointermove', (event) => {
    input.device = deviceOf(event);
    // A second mouse button calls a stroke off.
    if (event.buttons & (event.buttons - 1)) pointing.drop();
    pointing.move(event.pointerId, pointOf(event));
  });
  element.addEventListener('pointerup', (event) => {
    pointing.lift(event.pointerId);
    // A finger leaves the cursor on its cell, to be read.
    if (event.pointerType === 'touch') input.set({ pointer: undefined });
  });
  element.addEventListener('pointercancel', () => pointing.abandon());
  addEventListener('blur', () => pointing.abandon());
  element.addEventListener('pointerleave', () => {
    if (input.pointer && input.surface === surface) input.set({ pointer: undefined, cursor: NOWHERE });
  });
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  // The middle button would start the browser's own scrolling.
  element.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault());

  // The bands slide under a pointer that is still.
  page.on('frame', () => {
    const { pointer, cursor } = input;
    if (!pointer || input.surface !== surface || input.stroke || pointing.pressed) return;
    if (surface.cellAt(pointer) === cursor) return;
    pointing.hover(pointer);
    page.refresh();
  });
}

function pointOf(event: PointerEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

/** A pen hovers, as a mouse does. */
function deviceOf({ pointerType }: PointerEvent): 'mouse' | 'touch' {
  return pointerType === 'touch' ? 'touch' : 'mouse';
}
