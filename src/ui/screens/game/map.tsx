// A whole tunnel at a glance, in a box from −100 to 100: band 0 outermost, the seam at the throat.

import type { VNode } from 'preact';
import { quirksOf } from '../../../../components/band-quirks.ts';
import { cellAt, perBand } from '../../../../components/geometry.ts';
import { Phase } from '../../../../components/stores.ts';
import { bands, type World } from '../../../../components/world.ts';
import { useOnce } from '../../kit/hooks.ts';
import { wallColour } from '../../stage/still.ts';

const MOUTH = 98;
const THROAT = 17;
/** Each band is this much narrower than the last, so that the map recedes and still leaves room for a finger. */
const RECESSION = 0.95;
/** A band's beads start this far round from those of the band before, so that none overlap. */
const BEAD_TURN = 0.382;

function edgeOf({ shape }: World, band: number): number {
  return MOUTH - ((MOUTH - THROAT) * (1 - RECESSION ** band)) / (1 - RECESSION ** shape.bands);
}

function pointAt(radius: number, turns: number): [x: number, y: number] {
  const angle = 2 * Math.PI * turns;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

function cellShape(world: World, band: number, column: number): VNode {
  const [outer, inner] = [edgeOf(world, band) - 0.4, edgeOf(world, band + 1) + 0.4];
  const [from, to] = [column / world.shape.columns, (column + 1) / world.shape.columns];
  const cell = cellAt(world, band, column);
  const cloth = world.Cell.phase[cell] === Phase.Weave;
  const light = 0.08 + 0.36 * world.Cell.wetness[cell] + 0.14 * ((band + column) % 2);
  const points = [pointAt(outer, from), pointAt(outer, to), pointAt(inner, to), pointAt(inner, from)].join(
    ' ',
  );
  return (
    <polygon points={points} class={cloth ? 'cloth' : 'haze'} opacity={cloth ? 1 : Math.min(1, light)} />
  );
}

interface MapProps {
  world: World;
  /** The quirks that the player has laid, which are shown apart from the tunnel's own. */
  kept: readonly string[];
  /** The band that is lit, and the glyph to show on it. */
  band: number;
  glyph: string;
  onPoint(band: number): void;
}

export function TunnelMap({ world, kept, band, glyph, onPoint }: MapProps): VNode {
  const rings = useOnce(() =>
    perBand(world, (each) => (
      <g class="ring" style={`--band: ${each}`}>
        {Array.from({ length: world.shape.columns }, (_, column) => cellShape(world, each, column))}
      </g>
    )),
  );
  const [outer, inner] = [edgeOf(world, band), edgeOf(world, band + 1)];

  function bead(on: number, index: number, text: string, kind: string): VNode {
    const radius = (edgeOf(world, on) + edgeOf(world, on + 1)) / 2;
    const [x, y] = pointAt(radius, on * BEAD_TURN - (index * 14) / (2 * Math.PI * radius));
    return (
      <g key={`${kind} ${on} ${text}`} class={`bead ${kind}`} transform={`translate(${x} ${y})`}>
        <circle r={6.4} />
        <text>{text}</text>
      </g>
    );
  }

  function point({ buttons, clientX, clientY, currentTarget }: PointerEvent): void {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const radius =
      (200 * Math.hypot(clientX - left - width / 2, clientY - top - height / 2)) / Math.min(width, height);
    if (buttons) onPoint(bands(world).findLast((each) => radius < edgeOf(world, each)) ?? 0);
  }

  return (
    <div class="map" onPointerDown={point} onPointerMove={point}>
      <svg
        viewBox="-100 -100 200 200"
        style={`--wall: ${wallColour(world.shape.bands, true)}`}
        aria-hidden="true"
      >
        {rings}
        <circle class="throat" r={THROAT - 5} />
        <g class="glow">
          <circle class="wash" r={(outer + inner) / 2} stroke-width={outer - inner} />
          <circle r={outer} />
          <circle r={inner} />
        </g>
        {perBand(world, (on) =>
          quirksOf(world, on).map((quirk, index) =>
            bead(on, index, quirk.glyph, kept.includes(quirk.name) ? 'kept' : 'own'),
          ),
        )}
        {bead(band, quirksOf(world, band).length, glyph, 'laid')}
      </svg>
    </div>
  );
}
