import { TAU } from '../../../assets-gen/curves.ts';
import {
  CHARGE_STEPS,
  encode,
  type Palette,
  VIGOURS,
  VORTEX,
  WEAVE_PALETTES,
} from '../../../assets-gen/palette.ts';
import { ALIGNMENTS, wrap } from '../../../components/geometry.ts';
import { INK } from '../../../systems/render/ramps.ts';
import type { Snapshot } from '../../engine/snapshot/snapshot.ts';
import { el } from '../dom.ts';
import { wallColour } from '../stage/swatch.ts';

const PIXELS = 192;
/** The outermost band's radius over the throat's. */
const DEPTH = 4.5;
const SINGING = Math.round(VIGOURS.singing.to * CHARGE_STEPS);

function inkOf(palette: Palette): string {
  return `rgb(${Array.from(palette.subarray(INK * 3, INK * 3 + 3), encode)})`;
}

/** One lap of the tunnel: its cloth and storms, in flat colour. It is drawn from the save, so it takes no room in storage. */
export function thumbnail({ cells, offsets, position }: Snapshot): HTMLCanvasElement {
  const canvas = el('canvas', { width: PIXELS, height: PIXELS, 'aria-hidden': 'true' });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const centre = PIXELS / 2;
  const ratio = DEPTH ** (1 / cells.length);
  let offset = 0;
  cells.forEach((row, band) => {
    const outer = centre / ratio ** band;
    const angleOf = (column: number): number => TAU * ((column + position[band]) / row.length - 1 / 4);
    function stroke(first: number, length: number, colour: string): void {
      context.strokeStyle = colour;
      context.beginPath();
      context.arc(centre, centre, (outer + outer / ratio) / 2, angleOf(first), angleOf(first + length));
      context.stroke();
    }
    context.lineWidth = outer - outer / ratio - 1.5;
    stroke(0, row.length, wallColour(cells.length, false));
    for (const { 0: run, index } of row.matchAll(/([\d@])\1*/g)) {
      const cloth = WEAVE_PALETTES[wrap(Number(run[0]) - offset, ALIGNMENTS)]?.[SINGING];
      stroke(index, run.length, inkOf(cloth ?? VORTEX));
    }
    offset += offsets[band];
  });
  return canvas;
}
