import { batch } from '@preact/signals';
import { NOWHERE } from '../../../components/geometry.ts';
import type { Stroke } from '../../players/insight/plan.ts';
import { Drag } from './drag.ts';
import type { Input } from './input.ts';
import type { Point, Surface } from './surface.ts';

/** The left button or a finger; the right button or Shift; the middle button. */
export type Grip = 'plain' | 'other' | 'middle';

/** Turns the pointers on one surface into strokes. It knows no DOM. */
export class Pointing {
  readonly #input: Input;
  readonly #surface: Surface;
  readonly #down = new Map<number, Point>();
  #drag: Drag | undefined;
  /** The stroke that this last gave to the input. If the input holds another, something has called it off. */
  #given: Stroke | null = null;

  constructor(input: Input, surface: Surface) {
    this.#input = input;
    this.#surface = surface;
  }

  get pressed(): boolean {
    return this.#down.size > 0;
  }

  has(id: number): boolean {
    return this.#down.has(id);
  }

  hover(pointer: Point): void {
    const input = this.#input;
    batch(() => {
      input.pointer.value = pointer;
      input.surface.value = this.#surface;
      input.cursor.value = this.#surface.cellAt(pointer);
    });
  }

  press(id: number, at: Point, grip: Grip): void {
    const input = this.#input;
    const { session } = input;
    this.#down.set(id, at);
    this.drop();
    // A press on a picture of the future only brings back the present.
    if (this.#down.size > 1 || session.ahead.value > 0) {
      session.peek(0);
      return;
    }
    this.hover(at);
    input.turning.settle();
    if (input.cursor.value === NOWHERE) return;
    input.chooseBand();
    const cells = [input.cursor.value];
    const click: Stroke =
      grip === 'plain'
        ? input.click(cells[0])
        : { tool: grip === 'other' ? 'lens' : session.world.rules.turns ? 'turn' : 'match', cells };
    this.#drag = new Drag(
      session.world,
      this.#surface,
      at,
      click,
      grip !== 'plain' || click.tool === 'match' || click.tool === 'turn',
    );
    this.#give(click);
  }

  move(id: number, to: Point): void {
    const before = [...this.#down.values()];
    if (this.#down.has(id)) this.#down.set(id, to);
    const after = [...this.#down.values()];
    if (before.length > 1) {
      this.#surface.twoFingers([before[0], before[1]], [after[0], after[1]]);
      return;
    }
    this.hover(to);
    const drag = this.#current();
    drag?.moveTo(to);
    if (drag?.moved) this.#give(drag.stroke);
  }

  /** A finger that has stayed where it landed is reading. Lifting it makes no move, though dragging it still will. */
  rest(): void {
    if (this.#current()?.moved === false) this.#give(null);
  }

  lift(id: number): void {
    this.#down.delete(id);
    if (this.#current()) this.#input.release();
    this.drop();
  }

  /** Calls the gesture off, and forgets pointers that will not be heard from again. */
  abandon(): void {
    this.#down.clear();
    this.drop();
  }

  drop(): void {
    const held = this.#current();
    this.#drag = undefined;
    if (held) this.#input.cancel();
  }

  #current(): Drag | undefined {
    if (this.#input.stroke.value !== this.#given || !this.#input.holding) this.#drag = undefined;
    return this.#drag;
  }

  #give(stroke: Stroke | null): void {
    this.#given = stroke;
    this.#input.stroke.value = stroke;
    this.#input.idling.value = !stroke;
  }
}
