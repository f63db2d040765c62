import { BANDS, bandOf } from '../../components/geometry.ts';
import type { Page } from './page.ts';
import type { Spot } from './stage/stage.ts';

/** A cell is drawn once a lap. This is where to mark it: on its numbered ring, unless a readout hides it there. */
export function sightOf({ stage, canvas, game }: Page, cell: number): Spot {
  const box = canvas.getBoundingClientRect();
  const panels = [...game.querySelectorAll('.panel')].map((panel) => panel.getBoundingClientRect());
  const { angle } = stage.spotOf(cell);
  const { inner, outer } = stage.ringOf(bandOf(cell));
  const spots = [0, 1, -1].map((laps) => {
    const radius = ((inner + outer) / 2) * stage.look.depth ** (laps * BANDS);
    return stage.spotOf(cell, {
      x: box.left + box.width / 2 + radius * Math.cos(angle),
      y: box.top + box.height / 2 + radius * Math.sin(angle),
    });
  });
  return spots.find((spot) => holds(box, spot) && !panels.some((panel) => holds(panel, spot))) ?? spots[0];
}

function holds({ left, right, top, bottom }: DOMRect, { x, y }: Spot): boolean {
  return x > left && x < right && y > top && y < bottom;
}
