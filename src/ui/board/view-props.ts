import type { ComponentChildren } from 'preact';
import type { Input } from '../input/input.ts';
import type { Surface } from '../input/surface.ts';
import type { Box } from '../stage/canvas.ts';

/** What each view of the board is given. */
export interface ViewProps {
  input: Input;
  /** The cells that a hint speaks of. */
  advised: readonly number[];
  /** A screen's own marks. */
  marks?(surface: Surface): ComponentChildren;
}

export interface MarksProps {
  input: Input;
  surface: Surface;
}

/** A layer of marks covers the window, so that it can use client pixels. This keeps it to its own view. */
export function clipTo({ top, right, bottom, left }: Box): string {
  return `clip-path: polygon(${left}px ${top}px, ${right}px ${top}px, ${right}px ${bottom}px, ${left}px ${bottom}px)`;
}
