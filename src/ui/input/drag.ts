import { clamp } from '../../../assets-gen/curves.ts';
import { SHOVE_STEPS } from '../../../components/action.ts';
import { bandOf, beside, columnsFrom, NOWHERE } from '../../../components/geometry.ts';
import { inward, outward } from '../../../components/topology.ts';
import type { World } from '../../../components/world.ts';
import type { Stroke } from '../../players/insight/plan.ts';
import { distance, type Point, type Surface } from './surface.ts';

/** A press that travels less than this is a click. */
const SLOP_PIXELS = 7;
/** Each column of a shove's drag is one notch, except where columns are narrower than this. */
const NOTCH_PIXELS = 14;
/** A stroke keeps to its band until the pointer is this many cells' heights from the middle of it. */
const BAND_GRIP = 0.8;

/** One press of a pointer on the board, and the stroke that its path so far comes to. It knows nothing of time. */
export class Drag {
  /** Null while it is a shove that has gone nowhere, or come back. */
  stroke: Stroke | null;
  moved = false;

  readonly #world: World;
  readonly #surface: Surface;
  readonly #click: Stroke;
  readonly #shoves: boolean;
  readonly #from: Point;
  #at: Point;
  /** How far along its band it has gone, summed step by step so that it may go past half way round. */
  #columns = 0;

  /** `click` is the stroke if it never moves; if it does, it `shoves` or turns its band, or else draws with the click's tool. */
  constructor(world: World, surface: Surface, from: Point, click: Stroke, shoves: boolean) {
    this.#world = world;
    this.#surface = surface;
    this.#click = click;
    this.#shoves = shoves;
    this.#from = from;
    this.#at = from;
    this.stroke = click;
  }

  moveTo(to: Point): void {
    this.#columns += this.#surface.columnsBetween(this.#at, to);
    this.#at = to;
    this.moved ||= distance(this.#from, to) > SLOP_PIXELS;
    if (this.moved)
      this.stroke = !this.#shoves ? this.#draw(to) : this.#world.rules.turns ? this.#turn() : this.#shove();
  }

  /** The band follows the pointer, and clicks by whole columns. */
  #turn(): Stroke | null {
    const most = this.#world.shape.columns - 1;
    const columns = clamp(Math.round(this.#columns), -most, most);
    return columns === 0 ? null : { tool: 'turn', cells: this.#click.cells, columns };
  }

  /** The first notch is a nudge, and each one after it a fifth of a full shove. */
  #shove(): Stroke | null {
    const { cells } = this.#click;
    const { width } = this.#surface.spotOf(cells[0], this.#from);
    const notches = Math.round(Math.abs(this.#columns) / Math.max(1, NOTCH_PIXELS / width));
    const turn = this.#columns > 0 ? 1 : -1;
    if (notches === 0) return null;
    return notches === 1
      ? { tool: 'nudge', cells, turn }
      : { tool: 'shove', cells, turn, strength: Math.min(SHOVE_STEPS, notches - 1) };
  }

  #draw(to: Point): Stroke | null {
    const under = this.#surface.cellAt(to);
    if (!this.stroke || under === NOWHERE) return this.stroke;
    const { tool } = this.#click;
    if (tool === 'lens') return { tool, cells: [under] };
    const cells = [...this.stroke.cells];
    const last = cells[cells.length - 1];
    for (const cell of pathBetween(this.#world, last, this.#steadied(last, under, to))) {
      // Going back over a stroke rubs it out.
      if (cell === cells.at(-2)) cells.pop();
      else cells.push(cell);
    }
    // A shaky click is still a click.
    return cells.length === 1 && !this.stroke.drawn ? this.#click : { tool, cells, drawn: true };
  }

  /** The cell that the pointer means: a hand that follows a ring strays over its edges. */
  #steadied(last: number, under: number, to: Point): number {
    const [world, surface] = [this.#world, this.#surface];
    if (bandOf(world, under) === bandOf(world, last)) return under;
    const abreast = [outward(world, under), inward(world, under)].find(
      (cell) => bandOf(world, cell) === bandOf(world, last),
    );
    if (abreast === undefined) return under;
    const spot = surface.spotOf(abreast, to);
    const along = surface.columnsBetween(spot, to) * spot.width;
    const across = Math.sqrt(Math.max(0, distance(spot, to) ** 2 - along ** 2));
    return across < BAND_GRIP * spot.height ? abreast : under;
  }
}

/** The cells after `from` on the way to `to`, each touching the one before, so that what is woven is one piece. */
export function pathBetween(world: World, from: number, to: number): number[] {
  const { bands } = world.shape;
  const down = (bandOf(world, to) - bandOf(world, from) + bands) % bands;
  const [step, steps] = down <= bands / 2 ? [inward, down] : [outward, bands - down];
  const path: number[] = [];
  let at = from;
  for (let taken = 0; taken < steps; taken++) {
    at = step(world, at);
    path.push(at);
  }
  const along = columnsFrom(world, at, to);
  for (let taken = 1; taken <= Math.abs(along); taken++)
    path.push(beside(world, at, taken * Math.sign(along)));
  return path;
}
