import { rise, TAU } from '../../../assets-gen/curves.ts';
import { chance } from '../../../assets-gen/noise.ts';
import { cellsOf } from '../../../components/stretches.ts';
import { pack } from '../ramps.ts';
import type { Moment } from '../scene.ts';
import { disc, onLaps, type Pen, type Sheet, sizeAt, stroke } from './brush.ts';

const MOTE: Pen = {
  core: pack(255, 250, 225),
  halo: pack(255, 200, 90),
  gauge: 0.04,
  reach: 0.2,
  shadow: 0,
};
const GUST: Pen = {
  core: pack(215, 255, 235),
  halo: pack(70, 240, 170),
  gauge: 0.025,
  reach: 0.16,
  shadow: 0,
};
const ARMS = 5;
const PIECES = 9;

/** The sparks of a voice that joins or a ring that pays, and the gust of a vortex's birth. */
export function drawBursts(sheet: Sheet): void {
  if (sheet.scene.look.calm) return;
  for (const moment of sheet.scene.moments) {
    if (moment.kind === 'storm') drawGust(sheet, moment);
    if (moment.kind === 'voice' || moment.kind === 'ring') drawMotes(sheet, moment);
  }
}

/** Quick at first, and then drifting. */
function flung(gone: number): number {
  return 1 - (1 - gone) ** 3;
}

function drawMotes(sheet: Sheet, moment: Moment): void {
  const { gone } = moment;
  for (const cell of cellsOf(sheet.scene.world, moment)) {
    onLaps(sheet, cell, 2, (lap, column) => {
      for (let mote = 0; mote < (moment.kind === 'ring' ? 1 : 4); mote++) {
        const way = ((cell + mote) & 1 ? 1 : -1) * (0.5 + 1.5 * chance(cell, mote));
        const spot = lap(column + chance(cell, mote, 1), 0.45 + way * flung(gone));
        const life = rise(0.5 + 0.5 * chance(cell, mote, 2), 0.25, gone);
        disc(
          sheet.screen,
          spot,
          MOTE,
          sizeAt(spot) * (0.5 + chance(cell, mote, 3)),
          life * sheet.clarity(spot),
        );
      }
    });
  }
}

function drawGust(sheet: Sheet, { first, gone }: Moment): void {
  const turn = sheet.scene.chirality[first];
  onLaps(sheet, first, 4, (_lap, _column, centre) => {
    const size = sizeAt(centre);
    for (let arm = 0; arm < ARMS; arm++) {
      const points = Array.from({ length: PIECES + 1 }, (_, piece) => {
        const along = piece / PIECES;
        const reach = size * (0.4 + 2.8 * flung(gone) * (0.45 + 0.55 * along));
        const angle = TAU * (arm / ARMS + turn * (0.4 * flung(gone) - 0.3 * along));
        return { x: centre.x + reach * Math.cos(angle), y: centre.y + reach * Math.sin(angle) };
      });
      for (let piece = 0; piece < PIECES; piece++) {
        const strength =
          rise(1, 0.3, gone) * Math.sin((Math.PI * (piece + 0.5)) / PIECES) * sheet.clarity(centre);
        stroke(sheet.screen, points[piece], points[piece + 1], GUST, size, strength);
      }
    }
  });
}
