import type { Turn } from '../../../components/action.ts';
import { bandOf, beside, columnsFrom, NOWHERE } from '../../../components/fixed-geometry.ts';
import type { Page } from '../page.ts';
import type { Point, Stroke } from './input.ts';

/** A press that travels less than this is a click, wherever the band has slid meanwhile. */
const SLOP_PIXELS = 7;
/** How far along its band a drag must go to be a shove. */
const SHOVE_PIXELS = 24;
/** A finger that is this quick and gone this soon has flicked, not woven. */
const FLICK = { pixelsPerMs: 0.6, ms: 250 };
const LONG_PRESS_MS = 550;

interface Press {
  readonly from: Point;
  readonly at: number;
  readonly cell: number;
  /** With the right button or Shift: a click is the Lens, and a drag is a shove. */
  readonly other: boolean;
  readonly longPress: number;
  dragged: boolean;
}

/** Mouse, pen and fingers on the board. */
export function mountPointer(page: Page): void {
  const { board, input, stage } = page;
  const down = new Map<number, Point>();
  let press: Press | undefined;

  function drop(): void {
    clearTimeout(press?.longPress);
    press = undefined;
    input.cancel();
  }

  function hover(pointer: Point): void {
    input.set({ pointer, cursor: stage.cellAt(pointer.x, pointer.y) });
  }

  function begin(event: PointerEvent, from: Point): void {
    hover(from);
    const cell = input.cursor;
    if (cell === NOWHERE || (event.button !== 0 && event.button !== 2)) return;
    const other = event.button === 2 || event.shiftKey;
    const toLens = (): void => {
      if (input.stroke && !press?.dragged) input.set({ stroke: { tool: 'lens', cells: [cell] } });
    };
    const longPress = event.pointerType === 'touch' ? window.setTimeout(toLens, LONG_PRESS_MS) : 0;
    press = { from, at: event.timeStamp, cell, other, longPress, dragged: false };
    input.set({ stroke: { tool: other ? 'lens' : input.tool, cells: [cell] } });
  }

  function drag(held: Press, stroke: Stroke, to: Point): void {
    held.dragged ||= distance(held.from, to) > SLOP_PIXELS;
    if (!held.dragged) return;
    if (held.other || stroke.tool === 'shove') {
      const turn = turnOf(held, to);
      const idle = held.other ? 'lens' : 'shove';
      input.set({ stroke: { tool: turn ? 'shove' : idle, cells: [held.cell], turn } });
    } else if (input.cursor !== NOWHERE) {
      const cells = stroke.tool === 'lens' ? [input.cursor] : extended(stroke.cells, input.cursor);
      input.set({ stroke: { ...stroke, cells } });
    }
  }

  /** Which way round the throat a drag has gone, if it has gone far enough to say. */
  function turnOf({ from, cell }: Press, to: Point): Turn | undefined {
    const { angle } = stage.spotOf(cell, from);
    const along = (to.y - from.y) * Math.cos(angle) - (to.x - from.x) * Math.sin(angle);
    return Math.abs(along) < SHOVE_PIXELS ? undefined : along > 0 ? 1 : -1;
  }

  function release(event: PointerEvent, held: Press, stroke: Stroke): void {
    const to = pointOf(event);
    const ms = event.timeStamp - held.at;
    const quick = ms < FLICK.ms && distance(held.from, to) > FLICK.pixelsPerMs * ms;
    const turn = event.pointerType === 'touch' && quick ? turnOf(held, to) : undefined;
    if (turn) input.commit({ tool: 'shove', cells: [held.cell], turn });
    else if (stroke.tool !== 'shove' || stroke.turn || !held.dragged) input.commit(stroke);
  }

  /** Spreading two fingers dives, by just as much as keeps the tunnel under them. */
  function pinch(id: number, to: Point): void {
    const [moved, rest] = [down.get(id), [...down].find(([other]) => other !== id)?.[1]];
    if (!moved || !rest) return;
    const [before, after] = [moved, to].map((point) => Math.max(1, distance(point, rest)));
    stage.zoomBy(Math.log(after / before) / Math.log(stage.look.depth));
  }

  board.addEventListener('pointerdown', (event) => {
    // The window may have changed since the last frame, and a press has to land on the right cell.
    stage.measure();
    board.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pointOf(event));
    if (down.size === 1) begin(event, pointOf(event));
    else drop();
  });
  board.addEventListener('pointermove', (event) => {
    const to = pointOf(event);
    if (down.size > 1) pinch(event.pointerId, to);
    else hover(to);
    if (down.has(event.pointerId)) down.set(event.pointerId, to);
    // The other mouse button calls a stroke off.
    if (event.buttons === 3) drop();
    if (press && input.stroke) drag(press, input.stroke, to);
  });
  board.addEventListener('pointerup', (event) => {
    down.delete(event.pointerId);
    if (press && input.stroke) release(event, press, input.stroke);
    drop();
    // A finger leaves the cursor on its cell, to be read.
    if (event.pointerType === 'touch') input.set({ pointer: undefined });
  });
  board.addEventListener('pointercancel', (event) => {
    down.delete(event.pointerId);
    drop();
  });
  board.addEventListener('pointerleave', () => {
    if (input.pointer) input.set({ pointer: undefined, cursor: NOWHERE });
  });
  board.addEventListener('contextmenu', (event) => event.preventDefault());
  addEventListener('blur', () => {
    down.clear();
    drop();
  });
  // The bands slide under a pointer that is still.
  page.on('frame', () => {
    const { pointer, cursor } = input;
    if (!pointer || (press && !press.dragged) || stage.cellAt(pointer.x, pointer.y) === cursor) return;
    hover(pointer);
    page.refresh();
  });
}

function pointOf(event: PointerEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Adds a cell to a stroke, and those in its band that a quick hand skipped on the way. */
function extended(cells: readonly number[], to: number): number[] {
  const from = cells[cells.length - 1];
  const steps = bandOf(from) === bandOf(to) ? columnsFrom(from, to) : 0;
  const skipped = Array.from({ length: Math.abs(steps) }, (_, step) => beside(from, step * Math.sign(steps)));
  return [...new Set([...cells, ...skipped, to])];
}
