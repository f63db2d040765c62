import { clamp } from '../../../assets-gen/curves.ts';
import { setAttribute, setText, svg } from '../dom.ts';
import type { Page } from '../page.ts';
import type { Cue } from './lesson.ts';
import { outlineRows, pointOn } from './view.ts';

/** In pixels: clear of the cells, and of the tag on the cursor. */
const READING_LIFT = 52;
const SCREEN_EDGE = { x: 80, y: 18 };

/** Draws the eye: to some cells, to a reading beside them, and to the readout that will say the same in a real game. */
export class Sight {
  readonly #page: Page;
  readonly #outline = svg('path');
  readonly #reading = svg('text');
  readonly element = svg('g', { class: 'sight' }, this.#outline, this.#reading);
  #readout: Element | null = null;

  constructor(page: Page) {
    this.#page = page;
  }

  /** One display frame. */
  show({ sight = [], reading = '', readout }: Cue): void {
    const page = this.#page;
    const pointed = readout ? page.game.querySelector(readout) : null;
    if (pointed !== this.#readout) {
      this.#readout?.classList.remove('pointed');
      pointed?.classList.add('pointed');
      this.#readout = pointed;
    }
    setAttribute(this.#outline, 'd', outlineRows(page, sight));
    setText(this.#reading, sight.length > 0 ? reading : '');
    if (sight.length === 0) return;
    const { x, y } = pointOn(page, sight[(sight.length - 1) >> 1], READING_LIFT);
    const inside = (at: number, edge: number, size: number): number => clamp(at, edge, size - edge);
    const place = [inside(x, SCREEN_EDGE.x, innerWidth), inside(y, SCREEN_EDGE.y, innerHeight)];
    setAttribute(this.#reading, 'transform', `translate(${place.join(' ')})`);
  }
}
