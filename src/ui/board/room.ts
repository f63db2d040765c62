import { clamp } from '../../../assets-gen/curves.ts';
import type { Point } from '../input/surface.ts';
import { translateTo } from './paths.ts';

type Edges = Readonly<Record<'left' | 'right' | 'top' | 'bottom', number>>;

const PLAIN_PIXELS = 760;
const LARGEST = 1.35;
/** A label would rather be this many places further down its list than cover one cell of weave. */
const PLACES_A_CELL = 6;

/** The room for labels on one view of the board. Each takes the first place that it asks for where no other lies. */
export class Room {
  readonly box: Edges;
  /** Labels grow with a large view. Their sizes are given before this. */
  readonly scale: number;
  readonly #taken: Edges[] = [];
  readonly #worthAt: (point: Point) => number;

  /** `worthAt` is how much the picture has to show at a point, in cells of weave. */
  constructor(box: Edges, worthAt: (point: Point) => number) {
    this.box = box;
    this.#worthAt = worthAt;
    this.scale = clamp(Math.min(box.right - box.left, box.bottom - box.top) / PLAIN_PIXELS, 1, LARGEST);
  }

  /** Which side of the view a point lies beyond: −1 the left, 1 the right, and 0 neither. */
  beyond({ x }: Point): number {
    return x < this.box.left ? -1 : Number(x > this.box.right);
  }

  /** For a label at a place. */
  transformAt(place: Point): string {
    return `${translateTo(place)} scale(${this.scale.toFixed(2)})`;
  }

  holds({ x, y }: Point): boolean {
    return x > this.box.left && x < this.box.right && y > this.box.top && y < this.box.bottom;
  }

  /** Those of these places that are in view, with the ones where a label would hide least moved forward. */
  barest(places: readonly Point[], across: number): Point[] {
    const hidden = ({ x, y }: Point): number =>
      [-0.45, 0, 0.45].reduce((sum, off) => sum + this.#worthAt({ x: x + off * across * this.scale, y }), 0);
    return places
      .filter((place) => this.holds(place))
      .map((place, rank) => ({ place, cost: rank + PLACES_A_CELL * hidden(place) }))
      .sort((a, b) => a.cost - b.cost)
      .map(({ place }) => place);
  }

  /** Gives the middle of the place that it got, moved into the view if need be, or nothing if all are taken. */
  claim(places: readonly Point[], across: number, down: number): Point | undefined {
    const { box, scale } = this;
    const [width, height] = [across * scale, down * scale];
    for (const place of places) {
      const x = clamp(place.x, box.left + width / 2, box.right - width / 2);
      const y = clamp(place.y, box.top + height / 2, box.bottom - height / 2);
      const own = { left: x - width / 2, right: x + width / 2, top: y - height / 2, bottom: y + height / 2 };
      if (this.#taken.some((other) => overlap(own, other))) continue;
      this.#taken.push(own);
      return { x, y };
    }
    return undefined;
  }
}

function overlap(a: Edges, b: Edges): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
