import type { VNode } from 'preact';
import { cellAt, perBand, placeOf, wrap } from '../../../components/geometry.ts';
import { Phase } from '../../../components/stores.ts';
import { cells } from '../../../components/world.ts';
import type { Session } from '../session/session.ts';
import type { Pan } from './pan.ts';

interface RulerProps {
  session: Session;
  pan: Pan;
  marked: readonly number[];
}

/** The whole round in miniature, with the loom's window on it. Dragging it pans. */
export function Ruler({ session: { world }, pan, marked }: RulerProps): VNode {
  const { bands: rows, columns } = world.shape;
  const starts = perBand(
    world,
    (band) => pan.column + pan.columns / 2 + pan.offsetOf(cellAt(world, band, 0)) - 0.5,
  );
  // Twice, for what runs off the right end.
  const block = (column: number, width: number, row: number, height: number): string =>
    [0, columns]
      .map((lap) => `M${(wrap(column, columns) - lap).toFixed(1)} ${row}h${width}v${height}h${-width}z`)
      .join('');
  const blocks = (some: readonly number[]): string =>
    some
      .map((cell) => placeOf(world, cell))
      .map(([band, column]) => block(starts[band] + column, 1, wrap(band + 1, rows), 1))
      .join('');
  const inPhase = (phase: Phase): number[] => cells(world).filter((cell) => world.Cell.phase[cell] === phase);

  function panTo(event: PointerEvent): void {
    const ruler = event.currentTarget as SVGElement;
    if (event.type === 'pointerdown') ruler.setPointerCapture(event.pointerId);
    if (!ruler.hasPointerCapture(event.pointerId)) return;
    const { left, width } = ruler.getBoundingClientRect();
    pan.by(((event.clientX - left) / width) * columns - pan.columns / 2 - pan.column);
  }

  return (
    <svg
      class="ruler"
      aria-hidden="true"
      viewBox={`0 0 ${columns} ${rows}`}
      preserveAspectRatio="none"
      onPointerDown={panTo}
      onPointerMove={panTo}
    >
      <path fill="#d9a94e" d={blocks(inPhase(Phase.Weave))} />
      <path fill="#8dffc4" d={blocks(inPhase(Phase.Vortex))} />
      <path fill="#fff" d={blocks(marked)} />
      <path fill="#060812a8" d={block(pan.column + pan.columns, columns - pan.columns, 0, rows)} />
    </svg>
  );
}
