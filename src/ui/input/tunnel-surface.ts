import { TAU } from '../../../assets-gen/curves.ts';
import { bandOf, NOWHERE, wrap } from '../../../components/geometry.ts';
import { setAttribute, svg } from '../dom.ts';
import type { Page } from '../page.ts';
import { sightOf } from '../sight.ts';
import { distance, type Point, type Surface } from './surface.ts';

/** A cell that is fewer pixels high than this cannot carry a mark. */
const LEAST_MARKED = 15;

export function tunnelSurface(page: Page): Surface {
  const { stage, session, canvas } = page;
  const marks = svg('g', { class: 'marks', 'clip-path': 'url(#tunnel-clip)' });
  // A hidden frame would clip everything away, even a mark that is meant to outlast the others.
  const frame = svg('rect', { visibility: 'visible' });
  page.marks.append(svg('clipPath', { id: 'tunnel-clip' }, frame), marks);
  page.on('frame', () => {
    for (const side of ['x', 'y', 'width', 'height'] as const) setAttribute(frame, side, stage.box[side]);
  });

  /** The tunnel bends, so a drag is measured round the centre of the ring that it is on. */
  function columnsBetween(from: Point, to: Point): number {
    const { columns } = session.world.shape;
    const cell = stage.cellAt(from.x, from.y);
    if (cell === NOWHERE) return 0;
    const { x, y, angle, width } = stage.spotOf(cell, from);
    const radius = (width * columns) / TAU;
    const [start, end] = [from, to].map((point) =>
      Math.atan2(point.y - y + radius * Math.sin(angle), point.x - x + radius * Math.cos(angle)),
    );
    return (wrap((end - start) / TAU + 0.5, 1) - 0.5) * columns;
  }

  return {
    element: canvas,
    marks,
    shown: () => stage.box.width > 0,
    measure: () => stage.measure(),
    cellAt: ({ x, y }) => stage.cellAt(x, y),
    spotOf: (cell, near) => (near ? stage.spotOf(cell, near) : sightOf(page, cell, LEAST_MARKED)),
    outlineOf: (cell, near) => stage.outlineOf(cell, near ?? sightOf(page, cell, LEAST_MARKED)),
    columnsBetween,
    reveal: (cell) => stage.reveal(bandOf(session.world, cell)),
    // Spreading two fingers dives, by just as much as keeps the tunnel under them.
    twoFingers(before, after) {
      const [from, to] = [before, after].map(([a, b]) => Math.max(1, distance(a, b)));
      stage.zoomBy(Math.log(to / from) / Math.log(stage.ratio));
    },
  };
}
