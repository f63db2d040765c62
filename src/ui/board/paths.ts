import { Link } from '../../../components/links.ts';
import type { Corner, Point } from '../input/surface.ts';

// Shapes for the marks over the board, as SVG path data.

function through(points: readonly Corner[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

export function line(route: readonly Point[]): string {
  return through(route.map(({ x, y }) => [x, y]));
}

export function translateTo({ x, y }: Point): string {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}

export function polygon(corners: readonly Corner[]): string {
  return `${through(corners)}Z`;
}

export function circle(x: number, y: number, radius: number): string {
  const half = `A${radius.toFixed(1)} ${radius.toFixed(1)} 0 1 0`;
  return `${through([[x - radius, y]])}${half} ${x + radius} ${y}${half} ${x - radius} ${y}`;
}

/** The point `along` the way from `a` to `b`, and `aside` pixels off that line. */
function on([ax, ay]: Corner, [bx, by]: Corner, along: number, aside = 0): Corner {
  const length = Math.hypot(bx - ax, by - ay) || 1;
  return [
    ax + (bx - ax) * along - ((by - ay) * aside) / length,
    ay + (by - ay) * along + ((bx - ax) * aside) / length,
  ];
}

/** A link on the edge from `a` to `b`. Each state has a shape, so that none depends on its colour. */
export function linkMark(link: Link, a: Corner, b: Corner): string {
  const across = (along: number, from: number, to: number): string =>
    through([on(a, b, along, from), on(a, b, along, to)]);
  if (link === Link.Conductive) return [0.3, 0.5, 0.7].map((along) => across(along, -5, 5)).join('');
  if (link === Link.Strained) return through([on(a, b, 0.3, -5), on(a, b, 0.7, 5)]);
  if (link === Link.Moire) {
    return through([on(a, b, 0.3, -5), on(a, b, 0.7, 5)]) + through([on(a, b, 0.3, 5), on(a, b, 0.7, -5)]);
  }
  return '';
}

/** An arrowhead in a cell, that points clockwise if `turn` is positive. */
export function chevron(
  [outerLeft, outerRight, innerRight, innerLeft]: readonly Corner[],
  turn: number,
): string {
  const at = (along: number, down: number): Corner =>
    on(on(outerLeft, outerRight, along), on(innerLeft, innerRight, along), down);
  const [tail, tip] = turn > 0 ? [0.3, 0.7] : [0.7, 0.3];
  return through([at(tail, 0.25), at(tip, 0.5), at(tail, 0.75)]);
}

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
