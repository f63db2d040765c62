import { cellAt, wrap } from '../../../components/geometry.ts';
import { Phase } from '../../../components/stores.ts';
import { bands } from '../../../components/world.ts';
import { el } from '../dom.ts';
import type { Page } from '../page.ts';
import type { Pan } from './pan.ts';

/** The ruler's own pixels, to a column and to a band. */
const GRAIN = { across: 8, down: 4 };
const COLOURS = { ground: '#2c365c', shade: '#060812a8', weave: '#d9a94e', storm: '#8dffc4', marked: '#fff' };

/** The whole round in miniature, with the loom's window on it. Dragging it pans. Returns what redraws it. */
export function mountRuler(
  { session }: Page,
  loom: HTMLElement,
  pan: Pan,
): (marked: readonly number[]) => void {
  const canvas = el('canvas', { class: 'ruler', 'aria-hidden': 'true', title: 'Drag to pan' });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  loom.append(canvas);

  function panTo(event: PointerEvent): void {
    const { left, width } = canvas.getBoundingClientRect();
    const middle = ((event.clientX - left) / width) * session.world.shape.columns;
    pan.by(middle - pan.columns / 2 - pan.column);
  }
  canvas.addEventListener('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    panTo(event);
  });
  canvas.addEventListener(
    'pointermove',
    (event) => canvas.hasPointerCapture(event.pointerId) && panTo(event),
  );

  function block(column: number, columns: number, row: number, rows: number): void {
    const from = wrap(column, session.world.shape.columns) * GRAIN.across;
    // Twice, for what runs off the right end.
    for (const x of [from, from - canvas.width])
      context.fillRect(x, row * GRAIN.down, columns * GRAIN.across, rows * GRAIN.down);
  }

  return (marked) => {
    const { world } = session;
    const { shape, Cell } = world;
    if (canvas.width !== shape.columns * GRAIN.across) canvas.width = shape.columns * GRAIN.across;
    if (canvas.height !== shape.bands * GRAIN.down) canvas.height = shape.bands * GRAIN.down;
    context.fillStyle = COLOURS.ground;
    context.fillRect(0, 0, canvas.width, canvas.height);
    for (const band of bands(world)) {
      const first = cellAt(world, band, 0);
      const start = pan.column + pan.columns / 2 + pan.offsetOf(first) - 0.5;
      for (let column = 0; column < shape.columns; column++) {
        const phase = Cell.phase[first + column];
        if (marked.includes(first + column)) context.fillStyle = COLOURS.marked;
        else if (phase < Phase.Weave) continue;
        else context.fillStyle = phase === Phase.Vortex ? COLOURS.storm : COLOURS.weave;
        block(start + column, 1, wrap(band + 1, shape.bands), 1);
      }
    }
    context.fillStyle = COLOURS.shade;
    block(pan.column + pan.columns, shape.columns - pan.columns, 0, shape.bands);
  };
}
