import { TAU } from '../../../assets-gen/curves.ts';
import { bandOf, wrap } from '../../../components/geometry.ts';
import { setAttribute, svg } from '../dom.ts';
import type { Page } from '../page.ts';
import { sightOf } from '../sight.ts';
import { distance, type Point, type Surface } from './surface.ts';

/** A cell that is fewer pixels high than this cannot carry a mark. */
const LEAST_MARKED = 15;

export function tunnelSurface(page: Page): Surface {
  const { stage, session, canvas } = page;
  const marks = svg('g', { class: 'marks', 'clip-path': 'url(#tunnel-clip)' });
  const frame = svg('rect');
  page.marks.append(svg('clipPath', { id: 'tunnel-clip' }, frame), marks);
  page.on('frame', () => {
    for (const side of ['x', 'y', 'width', 'height'] as const) setAttribute(frame, side, stage.box[side]);
  });
  const angleOf = ({ x, y }: Point): number => Math.atan2(y - stage.centre.y, x - stage.centre.x);
  return {
    element: canvas,
    marks,
    shown: () => stage.box.width > 0,
    measure: () => stage.measure(),
    cellAt: ({ x, y }) => stage.cellAt(x, y),
    spotOf: (cell, near) => (near ? stage.spotOf(cell, near) : sightOf(page, cell, LEAST_MARKED)),
    outlineOf: (cell, near) => stage.outlineOf(cell, near ?? sightOf(page, cell, LEAST_MARKED)),
    columnsBetween: (from, to) =>
      (wrap((angleOf(to) - angleOf(from)) / TAU + 0.5, 1) - 0.5) * session.world.shape.columns,
    reveal: (cell) => stage.reveal(bandOf(session.world, cell)),
    // Spreading two fingers dives, by just as much as keeps the tunnel under them.
    twoFingers(before, after) {
      const [from, to] = [before, after].map(([a, b]) => Math.max(1, distance(a, b)));
      stage.zoomBy(Math.log(to / from) / Math.log(stage.ratio));
    },
  };
}
