import { chance } from '../../assets-gen/noise.ts';
import type { Screen } from './screen.ts';

const MOST_TEARS = 9;
/** As shares of the height. Together the tears are too thin to count as a flash, or to mislead a click. */
const THICKEST = 0.008;
const FURTHEST = 0.022;

/** Drags thin slices of the frame sideways. `beat` picks which, so that they hold still between ticks. */
export function tear({ pixels, width, height }: Screen, beat: number, strength: number): void {
  for (let slice = 0; slice < Math.floor(MOST_TEARS * strength); slice++) {
    const top = Math.floor(height * chance(beat, slice));
    const bottom = Math.min(height, top + Math.ceil(height * THICKEST * chance(beat, slice, 1)));
    const drag = Math.round(Math.min(width, height) * FURTHEST * strength * (2 * chance(beat, slice, 2) - 1));
    for (let line = top * width; line < bottom * width; line += width) {
      pixels.copyWithin(
        line + Math.max(0, drag),
        line + Math.max(0, -drag),
        line + width - Math.max(0, drag),
      );
    }
  }
}
