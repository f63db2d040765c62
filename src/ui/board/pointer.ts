import type { ComponentProps } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { NOWHERE } from '../../../components/geometry.ts';
import { device, type Input } from '../input/input.ts';
import { type Grip, Pointing } from '../input/pointing.ts';
import type { Point, Surface } from '../input/surface.ts';
import { useFrame, useOnce, useWindowEvent } from '../kit/hooks.ts';

/** A finger that stays this long is reading. */
const READING_MS = 500;
/** A mouse that stays this long has chosen the band under it, and is not just crossing. */
const CHOOSING_MS = 300;
const GRIPS: readonly Grip[] = ['plain', 'middle', 'other'];

/** The handlers that give a view of the board every gesture of a mouse, a pen and fingers. */
export function usePointer(input: Input, surface: Surface): ComponentProps<'canvas'> {
  const pointing = useOnce(() => new Pointing(input, surface));
  const held = useRef({ timer: 0, pen: false }).current;

  useLayoutEffect(() => {
    input.surfaces.add(surface);
    return () => {
      input.surfaces.delete(surface);
      pointing.abandon();
      clearTimeout(held.timer);
    };
  }, [input, surface, pointing, held]);
  useWindowEvent('blur', ({ target }) => target === window && pointing.abandon());

  // The bands slide under a pointer that is still.
  useFrame(() => {
    const pointer = input.pointer.value;
    if (pointer && input.surface.value === surface && !input.stroke.value && !pointing.pressed)
      pointing.hover(pointer);
  });

  function after(ms: number, work: () => void): void {
    clearTimeout(held.timer);
    held.timer = window.setTimeout(work, ms);
  }

  /** A touch that was never taken for a press, or was dropped when a pen came down, is a palm. */
  const isPalm = (event: PointerEvent): boolean =>
    event.pointerType === 'touch' && !pointing.has(event.pointerId);

  function end(event: PointerEvent): void {
    if (isPalm(event)) return;
    held.pen = false;
    if (event.type === 'pointerup') pointing.lift(event.pointerId);
    else pointing.abandon();
    // A finger leaves the cursor on its cell, to be read.
    if (event.pointerType === 'touch') input.pointer.value = undefined;
  }

  return {
    onPointerDown(event) {
      // On a Mac, a click with Ctrl is a right click.
      const grip = event.shiftKey || event.ctrlKey ? 'other' : GRIPS[event.button];
      const touch = event.pointerType === 'touch';
      if (!grip || (touch && held.pen)) return;
      held.pen = event.pointerType === 'pen';
      if (held.pen) pointing.abandon();
      // The window may have changed since the last frame, and a press has to land on the right cell.
      surface.measure();
      event.currentTarget.setPointerCapture(event.pointerId);
      device.value = touch ? 'touch' : 'mouse';
      pointing.press(event.pointerId, pointOf(event), grip);
      after(READING_MS, () => touch && pointing.rest());
    },
    onPointerMove(event) {
      if (isPalm(event)) return;
      if (event.pointerType !== 'touch') device.value = 'mouse';
      // A second mouse button calls a stroke off.
      if (event.buttons & (event.buttons - 1)) pointing.drop();
      pointing.move(event.pointerId, pointOf(event));
      if (!pointing.pressed) after(CHOOSING_MS, () => input.chooseBand());
    },
    onPointerUp: end,
    onPointerCancel: end,
    onPointerLeave({ pointerType }) {
      if (pointerType === 'touch' || !input.pointer.value || input.surface.value !== surface) return;
      input.pointer.value = undefined;
      input.cursor.value = NOWHERE;
    },
    onContextMenu: (event) => event.preventDefault(),
    // The middle button would start the browser's own scrolling.
    onMouseDown: (event) => event.button === 1 && event.preventDefault(),
  };
}

function pointOf(event: PointerEvent): Point {
  return { x: event.clientX, y: event.clientY };
}
