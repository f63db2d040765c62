import { BANDS, bandOf } from '../../components/fixed-geometry.ts';
import type { Page } from './page.ts';
import type { Spot } from './stage/stage.ts';

/** A cell is drawn once a lap. This is where to mark it: on its numbered ring, unless a readout hides it there. */
export function sightOf({ stage, covers }: Page, cell: number): Spot {
  const { box, centre } = stage;
  const { angle } = stage.spotOf(cell);
  const { inner, outer } = stage.ringOf(bandOf(cell));
  const spots = [0, 1, -1].map((laps) => {
    const radius = ((inner + outer) / 2) * stage.look.depth ** (laps * BANDS);
    return stage.spotOf(cell, {
      x: centre.x + radius * Math.cos(angle),
      y: centre.y + radius * Math.sin(angle),
    });
  });
  return spots.find((spot) => holds(box, spot) && !covers.some((cover) => holds(cover, spot))) ?? spots[0];
}

function holds({ left, right, top, bottom }: DOMRect, { x, y }: Spot): boolean {
  return x > left && x < right && y > top && y < bottom;
}
