import type { VNode } from 'preact';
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
import { wallColour } from '../stage/still.ts';

/** The outermost band's radius over the throat's. */
const DEPTH = 4.5;
const SINGING = Math.round(VIGOURS.singing.to * CHARGE_STEPS);

function inkOf(palette: Palette): string {
  return `rgb(${Array.from(palette.subarray(INK * 3, INK * 3 + 3), encode)})`;
}

/** One lap of the tunnel: its weave and storms, in flat colour. It is drawn from the save, so it takes no room in storage. */
export function Thumbnail({ snapshot: { cells, offsets, position } }: { snapshot: Snapshot }): VNode {
  const ratio = DEPTH ** (1 / cells.length);
  const rings = cells.map((row, band) => {
    const [outer, inner] = [ratio ** -band, ratio ** -(band + 1)];
    const offset = offsets.slice(0, band).reduce((sum, each) => sum + each, 0);
    const arc = (first: number, length: number, colour: string): VNode => (
      <circle
        r={(outer + inner) / 2}
        pathLength={row.length}
        stroke={colour}
        stroke-dasharray={`${length} ${row.length}`}
        transform={`rotate(${(360 * (first + position[band])) / row.length - 90})`}
      />
    );
    const runs = [...row.matchAll(/([\d@])\1*/g)].map(({ 0: run, index }) =>
      arc(
        index,
        run.length,
        inkOf(WEAVE_PALETTES[wrap(Number(run[0]) - offset, ALIGNMENTS)]?.[SINGING] ?? VORTEX),
      ),
    );
    return (
      <g stroke-width={outer - inner - 0.016}>
        {arc(0, row.length, wallColour(cells.length))}
        {runs}
      </g>
    );
  });
  return (
    <svg class="thumbnail" viewBox="-1 -1 2 2" fill="none" aria-hidden="true">
      {rings}
    </svg>
  );
}
