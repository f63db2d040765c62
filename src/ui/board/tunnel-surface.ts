import { TAU } from '../../../assets-gen/curves.ts';
import { bandOf, NOWHERE, wrap } from '../../../components/geometry.ts';
import type { World } from '../../../components/world.ts';
import type { Spot } from '../../../systems/render/spots.ts';
import { distance, type Point, type Surface } from '../input/surface.ts';
import type { Session } from '../session/session.ts';
import type { Box } from '../stage/canvas.ts';
import { stage } from '../stage/stage.ts';

/** A cell that is fewer pixels high than this cannot carry a mark. */
const LEAST_MARKED = 15;

/**
 * A cell is drawn once a lap. This is where to mark it: on its numbered ring, unless a readout hides it there,
 * or it is under `least` pixels high there and in view a lap further out.
 */
export function sightOf(world: World, cell: number, least = 0): Spot {
  const { angle } = stage.spotOf(cell);
  const { x, y, inner, outer } = stage.ringOf(bandOf(world, cell));
  const onLap = (laps: number): Spot => {
    const radius = ((inner + outer) / 2) * stage.ratio ** (laps * world.shape.bands);
    return stage.spotOf(cell, { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) });
  };
  for (const laps of outer - inner < least ? [1, 0, -1] : [0, 1, -1]) {
    const spot = onLap(laps);
    if (holds(stage.box, spot) && !stage.covers.some((cover) => holds(cover, spot))) return spot;
  }
  return onLap(0);
}

function holds({ left, right, top, bottom }: Box, { x, y }: Spot): boolean {
  return x > left && x < right && y > top && y < bottom;
}

export function tunnelSurface(session: Session): Surface {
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
    measure: () => stage.measure(),
    cellAt: ({ x, y }) => stage.cellAt(x, y),
    spotOf: (cell, near) => (near ? stage.spotOf(cell, near) : sightOf(session.world, cell, LEAST_MARKED)),
    outlineOf: (cell, near) => stage.outlineOf(cell, near ?? sightOf(session.world, cell, LEAST_MARKED)),
    placesOf: () => [undefined],
    columnsBetween,
    reveal: (cell) => stage.reveal(bandOf(session.world, cell)),
    // Spreading two fingers dives, by just as much as keeps the tunnel under them.
    twoFingers(before, after) {
      const [from, to] = [before, after].map(([a, b]) => Math.max(1, distance(a, b)));
      stage.zoomBy(Math.log(to / from) / Math.log(stage.ratio));
    },
  };
}
