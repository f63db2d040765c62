// A whole tunnel at a glance, in a box from −100 to 100: band 0 outermost, the seam at the throat.

import type { VNode } from 'preact';
import { type Laid, quirksOf } from '../../../../components/band-quirks.ts';
import { beside, cellAt, perBand, placeOf } from '../../../../components/geometry.ts';
import { Phase } from '../../../../components/stores.ts';
import { stretches } from '../../../../components/stretches.ts';
import { bands, cells, eyesOf, springs, vortices, type World } from '../../../../components/world.ts';
import { wallColour } from '../../stage/still.ts';

const MOUTH = 98;
const THROAT = 17;
/** Each band is this much narrower than the last, so that the map recedes and still leaves room for a finger. */
const RECESSION = 0.97;

function edgeOf({ shape }: World, band: number): number {
  return MOUTH - ((MOUTH - THROAT) * (1 - RECESSION ** band)) / (1 - RECESSION ** shape.bands);
}

/** The middle of a band, so many columns clockwise of a cell's start. */
function pointAt(world: World, cell: number, columns = 0.5): { radius: number; at: string } {
  const [band, column] = placeOf(world, cell);
  const radius = edgeOf(world, band + 0.5);
  const angle = (2 * Math.PI * (column + columns)) / world.shape.columns;
  return { radius, at: `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}` };
}

function arc(world: World, first: number, length: number, kind: string): VNode {
  const [from, to] = [pointAt(world, first, 0), pointAt(world, first, length)];
  const long = Number(2 * length > world.shape.columns);
  return <path class={kind} d={`M ${from.at} A ${from.radius} ${from.radius} 0 ${long} 1 ${to.at}`} />;
}

function mark(world: World, cell: number, kind: string, text = '', columns = 0.5): VNode {
  return (
    <g class={`mark ${kind}`} transform={`translate(${pointAt(world, cell, columns).at})`}>
      <circle />
      <text>{text}</text>
    </g>
  );
}

/** The columns from one bead of a band to the next. */
function gapIn(world: World, band: number): number {
  return (12 * world.shape.columns) / (2 * Math.PI * edgeOf(world, band + 0.5));
}

/** The bands' numbers and beads stand in one line, so that they read in order. It is the column that hides least. */
function spokeOf(world: World): number {
  const hides = Array.from({ length: world.shape.columns }, (_, column) =>
    bands(world)
      .flatMap((band) => [-2, -1, 0, 1, 2].map((steps) => beside(world, cellAt(world, band, column), steps)))
      .filter((cell) => world.Cell.phase[cell] !== Phase.Haze),
  ).map(({ length }) => length);
  return hides.indexOf(Math.min(...hides));
}

interface MapProps {
  world: World;
  /** The quirks that the player has laid, which are shown apart from the tunnel's own. */
  kept: readonly string[];
  /** The tunnel without the pick, so that an eye which it takes away can be shown. */
  unpicked: World;
  /** The pick that is being weighed. Its band is lit. */
  laid?: Laid;
  onPoint(band: number): void;
}

export function TunnelMap({ world, unpicked, kept, laid, onPoint }: MapProps): VNode {
  const { Band, Cell, Spring, Tunnel, shape } = world;
  const width = (MOUTH - THROAT) / shape.bands;

  function point({ buttons, clientX, clientY, currentTarget }: PointerEvent): void {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const radius =
      (200 * Math.hypot(clientX - left - width / 2, clientY - top - height / 2)) / Math.min(width, height);
    if (buttons) onPoint(bands(world).findLast((each) => radius < edgeOf(world, each)) ?? 0);
  }

  const runs = bands(world).flatMap((band) =>
    stretches(world, band, 0).map((run) => ({ ...run, sings: run.length >= Band.laws[band].voiceLength })),
  );
  const spoke = spokeOf(unpicked);
  const eyes = eyesOf(world);
  const frozen = cells(world).filter((cell) => Cell.frozen[cell]);
  return (
    <div class="map" onPointerDown={point} onPointerMove={point}>
      <svg
        viewBox="-100 -100 200 200"
        style={`--wall: ${wallColour(shape.bands, true)}; --width: ${width}px`}
        aria-hidden="true"
      >
        {perBand(world, (band) => (
          <circle class={band === laid?.[0] ? 'ring lit' : 'ring'} r={edgeOf(world, band + 0.5)} />
        ))}
        <circle class="throat" r={THROAT - 7} />
        {runs.map(({ first, length, sings }) => arc(world, first, length, sings ? 'voice' : 'cloth'))}
        {frozen.map((cell) => arc(world, cell, 1, Cell.phase[cell] === Phase.Weave ? 'iced' : 'ice'))}
        {runs.map(({ first, length }) => mark(world, first, 'length', String(length), length / 2))}
        {perBand(world, (band) => mark(world, cellAt(world, band, spoke), 'number', String(band)))}
        {springs(world).map((spring) =>
          mark(world, Spring.cell[spring], Spring.from[spring] > Tunnel.tick ? 'spring later' : 'spring'),
        )}
        {eyesOf(unpicked).map((cell) =>
          eyes.includes(cell) ? mark(world, cell, 'eye', '•') : mark(world, cell, 'eye gone', '×', 2),
        )}
        {vortices(world).map((vortex) => mark(world, world.Vortex.cell[vortex], 'storm', 'z'))}
        {perBand(world, (band) =>
          quirksOf(world, band).map(({ name, glyph }, index) => {
            const kind = name === laid?.[1] ? 'laid' : kept.includes(name) ? 'kept' : 'own';
            return mark(
              world,
              cellAt(world, band, spoke),
              `bead ${kind}`,
              glyph,
              0.5 + (1 + index) * gapIn(world, band),
            );
          }),
        )}
      </svg>
    </div>
  );
}
