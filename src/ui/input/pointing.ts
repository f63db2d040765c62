import { NOWHERE } from '../../../components/geometry.ts';
import type { Session } from '../session.ts';
import { Drag } from './drag.ts';
import type { Input, Stroke } from './input.ts';
import type { Point, Surface } from './surface.ts';

/** The left button or a finger; the right button or Shift; the middle button. */
export type Grip = 'plain' | 'other' | 'middle';

/** Turns the pointers on one surface into strokes. It knows no DOM. */
export class Pointing {
  readonly #session: Session;
  readonly #input: Input;
  readonly #surface: Surface;
  readonly #down = new Map<number, Point>();
  #drag: Drag | undefined;
  /** The stroke that this last gave to the input. If the input holds another, something has called it off. */
  #given: Stroke | null = null;

  constructor(session: Session, input: Input, surface: Surface) {
    this.#session = session;
    this.#input = input;
    this.#surface = surface;
  }

  get pressed(): boolean {
    return this.#down.size > 0;
  }

  hover(pointer: Point): void {
    const surface = this.#surface;
    this.#input.set({ pointer, surface, cursor: surface.cellAt(pointer) });
  }

  press(id: number, at: Point, grip: Grip): void {
    const [session, input] = [this.#session, this.#input];
    this.#down.set(id, at);
    this.drop();
    // A press on a picture of the future only brings back the present.
    if (this.#down.size > 1 || session.ahead > 0) {
      session.peek(0);
      return;
    }
    this.hover(at);
    if (input.cursor === NOWHERE) return;
    const cells = [input.cursor];
    const click: Stroke =
      grip === 'plain' ? input.click(input.cursor) : { tool: grip === 'other' ? 'lens' : 'match', cells };
    this.#drag = new Drag(
      session.world,
      this.#surface,
      at,
      click,
      grip !== 'plain' || input.tool === 'shove',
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
    const { stroke, idling } = this.#input;
    if (stroke !== this.#given || (!stroke && !idling)) this.#drag = undefined;
    return this.#drag;
  }

  #give(stroke: Stroke | null): void {
    this.#given = stroke;
    this.#input.set({ stroke, idling: !stroke });
  }
}
