import { setAttribute, setText, svg } from '../dom.ts';
import type { Page } from '../page.ts';
import { sightOf } from '../sight.ts';
import type { Cue } from './lesson.ts';
import { line, outlineRows } from './view.ts';

/** In pixels. The reading lies over the throat, where it hides no cell that matters. */
const PLATE = { letter: 10, margin: 24, height: 32 };

/** Draws the eye: to some cells, to a reading of them, and to the readout that says the same in a real game. */
export class Spotlight {
  readonly #page: Page;
  readonly #outline = svg('path');
  readonly #box = svg('rect', { y: -PLATE.height / 2, height: PLATE.height, rx: PLATE.height / 2 });
  readonly #reading = svg('text');
  readonly #plate = svg('g', {}, this.#box, this.#reading);
  readonly element = svg('g', { class: 'spotlight' }, this.#outline, this.#plate);
  #readout: Element | null = null;

  constructor(page: Page) {
    this.#page = page;
  }

  /** One display frame. */
  show({ sight = [], reading = '', readout }: Cue): void {
    const page = this.#page;
    this.#pointAt(readout ? page.game.querySelector(readout) : null);
    setAttribute(this.element, 'display', sight.length > 0 ? 'inline' : 'none');
    if (sight.length === 0) return;

    const centre = page.stage.centre;
    const middle = sight[sight.length >> 1];
    const [, , right, left] = page.stage.outlineOf(middle, sightOf(page, middle));
    const leader = line([centre, { x: (left[0] + right[0]) / 2, y: (left[1] + right[1]) / 2 }]);
    setAttribute(this.#outline, 'd', outlineRows(page, sight) + leader);

    const width = PLATE.letter * reading.length + PLATE.margin;
    setText(this.#reading, reading);
    setAttribute(this.#box, 'x', -width / 2);
    setAttribute(this.#box, 'width', width);
    setAttribute(this.#plate, 'transform', `translate(${centre.x} ${centre.y})`);
  }

  #pointAt(readout: Element | null): void {
    if (readout === this.#readout) return;
    this.#readout?.classList.remove('pointed');
    readout?.classList.add('pointed');
    this.#readout = readout;
  }
}
