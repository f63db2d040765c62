import { type Corner, through } from './paths.ts';

/** Pixels within which two corners are the same. */
const TOUCHING = 3;

/** Path data for the rim of some cells: their edges, less those that two of them share side by side. */
export function rimOf(outlines: readonly (readonly Corner[])[]): string {
  const meets = ([x, y]: Corner, corner: number): boolean =>
    outlines.some((other) => Math.hypot(other[corner][0] - x, other[corner][1] - y) < TOUCHING);
  return outlines
    .flatMap(([outerLeft, outerRight, innerRight, innerLeft]) => [
      [outerLeft, outerRight],
      [innerRight, innerLeft],
      meets(outerLeft, 1) && outlines.length > 1 ? [] : [innerLeft, outerLeft],
      meets(outerRight, 0) && outlines.length > 1 ? [] : [outerRight, innerRight],
    ])
    .filter((edge) => edge.length > 0)
    .map(through)
    .join('');
}
