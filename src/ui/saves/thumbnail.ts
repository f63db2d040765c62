import { TAU } from '../../../assets-gen/curves.ts';
import {
  CHARGE_STEPS,
  CLOTH_PALETTES,
  encode,
  HAZE_PALETTES,
  type Palette,
  RAIN,
  TORRENT,
  VORTEX,
} from '../../../assets-gen/palette.ts';
import { COLUMNS } from '../../../components/fixed-geometry.ts';
import { INK } from '../../../systems/render/ramps.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { el } from '../dom.ts';

const PIXELS = 192;
/** Each band's radius over the next one's. */
const DEPTH = 1.22;
const PALETTES: Record<string, Palette> = { '|': RAIN, '!': TORRENT, '@': VORTEX };

function colourOf(palette: Palette, stop: number): string {
  return `rgb(${Array.from(palette.subarray(stop * 3, stop * 3 + 3), encode)})`;
}

/** One lap of the tunnel, a flat colour to a cell. It is drawn from the save, so it takes no room in storage. */
export function thumbnail({ cells, charge, position }: Snapshot): HTMLCanvasElement {
  const canvas = el('canvas', { width: PIXELS, height: PIXELS });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const centre = PIXELS / 2;
  cells.forEach((row, band) => {
    const outer = centre / DEPTH ** band;
    context.lineWidth = outer - outer / DEPTH - 1;
    [...row].forEach((symbol, column) => {
      const cloth = CLOTH_PALETTES[Number(symbol)]?.[Math.round(charge[band][column] * CHARGE_STEPS)];
      const palette = cloth ?? PALETTES[symbol];
      context.strokeStyle = palette ? colourOf(palette, INK) : colourOf(HAZE_PALETTES[band][column % 2], 1);
      const start = TAU * (((column + position[band]) % COLUMNS) / COLUMNS - 1 / 4);
      context.beginPath();
      context.arc(centre, centre, (outer + outer / DEPTH) / 2, start, start + TAU / COLUMNS);
      context.stroke();
    });
  });
  return canvas;
}
