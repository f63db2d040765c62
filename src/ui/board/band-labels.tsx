import type { VNode } from 'preact';
import { clamp, TAU } from '../../../assets-gen/curves.ts';
import { SHOVE_STEPS } from '../../../components/action.ts';
import { perBand } from '../../../components/geometry.ts';
import { queuedTurns } from '../../../components/turns.ts';
import type { World } from '../../../components/world.ts';
import type { Counts } from '../session/counts.ts';
import { labelBand } from '../session/words.ts';
import { stage } from '../stage/stage.ts';
import { translateTo } from './paths.ts';
import type { Room } from './room.ts';

/** A label needs a ring this wide. */
const LABEL_PIXELS = 12;
/** A plate may be moved along its ring by these many pixels, to where there is room. */
const SHIFTS = [0, -24, 24, -48, 48, -72, 72];
/** Clockwise from the top. Rings are widest toward the bottom, but a near one is in view only at the top. */
const SPOKES = [0.64 * TAU, 0];
const PLATE_PIXELS = 14;

/** Each band's number, quirks and spin, at the top of its ring, where clockwise is to the right. */
export function BandLabels({ world }: { world: World }): VNode[] {
  return arrowsOf(world).flatMap((arrows, band) => {
    const { x, y, inner, outer } = stage.ringOf(band);
    if (outer - inner < LABEL_PIXELS) return [];
    return (
      <g class="band" transform={translateTo({ x, y: y - (inner + outer) / 2 })}>
        <text>{labelBand(world, band)}</text>
        <text class={arrows > 0 ? 'spin on' : 'spin back'} x={arrows > 0 ? '0.9em' : '-0.9em'}>
          {(arrows > 0 ? '›' : '‹').repeat(Math.abs(arrows))}
        </text>
      </g>
    );
  });
}

/** Where runs carry numbers too, a band's is on a plate, with its queued turns. The plate shows whether it has its voice. */
export function bandPlates({ world, voices }: Counts, room: Room): VNode[] {
  return voices.flatMap((voice, band) => {
    const { x, y, inner, outer } = stage.ringOf(band);
    const queued = queuedTurns(world).reduce((sum, [on, columns]) => sum + (on === band ? columns : 0), 0);
    const text = labelBand(world, band) + (queued ? ` turns ${Math.abs(queued)}` : '');
    const width = 8 + [...text].reduce((sum, letter) => sum + (/[\w ]/.test(letter) ? 6.2 : 11), 0);
    const radius = (inner + outer) / 2;
    const places = SPOKES.flatMap((spoke) =>
      SHIFTS.map((shift) => ({
        x: x + radius * Math.sin(spoke + shift / radius),
        y: y - radius * Math.cos(spoke + shift / radius),
      })),
    ).filter((place) => room.holds(place));
    const place = outer - inner >= PLATE_PIXELS && room.claim(places, width, PLATE_PIXELS - 1);
    if (!place) return [];
    return (
      <g class={`plate ${voice}`} transform={room.transformAt(place)}>
        <rect x={-width / 2} y={-PLATE_PIXELS / 2} width={width} height={PLATE_PIXELS} rx={2} />
        <text>{text}</text>
      </g>
    );
  });
}

/** For each band, the fifths of a shove by which it outruns the middling band. Clockwise is positive. */
function arrowsOf(world: World): number[] {
  const spins = perBand(world, (band) => world.Band.spin[band]);
  const middling = spins.toSorted((a, b) => a - b)[spins.length >> 1];
  const fifth = world.rules.shoveSpin / SHOVE_STEPS;
  return spins.map((spin) => clamp(Math.round((spin - middling) / fifth), -SHOVE_STEPS, SHOVE_STEPS) || 0);
}
