import { bandOf } from '../../components/geometry.ts';
import type { Page } from './page.ts';
import type { Spot } from './stage/stage.ts';

/**
 * A cell is drawn once a lap. This is where to mark it: on its numbered ring, unless a readout hides it there,
 * or it is under `least` pixels high there and in view a lap further out.
 */
export function sightOf({ stage, covers, session }: Page, cell: number, least = 0): Spot {
  const { world } = session;
  const { angle } = stage.spotOf(cell);
  const { x, y, inner, outer } = stage.ringOf(bandOf(world, cell));
  const onLap = (laps: number): Spot => {
    const radius = ((inner + outer) / 2) * stage.ratio ** (laps * world.shape.bands);
    return stage.spotOf(cell, { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) });
  };
  for (const laps of outer - inner < least ? [1, 0, -1] : [0, 1, -1]) {
    const spot = onLap(laps);
    if (holds(stage.box, spot) && !covers.some((cover) => holds(cover, spot))) return spot;
  }
  return onLap(0);
}

function holds({ left, right, top, bottom }: DOMRect, { x, y }: Spot): boolean {
  return x > left && x < right && y > top && y < bottom;
}
