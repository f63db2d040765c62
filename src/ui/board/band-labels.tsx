import type { VNode } from 'preact';
import { clamp } from '../../../assets-gen/curves.ts';
import { SHOVE_STEPS } from '../../../components/action.ts';
import { perBand } from '../../../components/geometry.ts';
import { queuedTurns } from '../../../components/turns.ts';
import type { World } from '../../../components/world.ts';
import type { Session } from '../session/session.ts';
import { labelBand } from '../session/words.ts';
import { stage } from '../stage/stage.ts';
import { translateTo } from './paths.ts';

/** A label needs a ring this wide. */
const LABEL_PIXELS = 12;

/** Each band's number, quirks and spin, at the top of its ring, where clockwise is to the right. */
export function BandLabels({ session: { shown: world } }: { session: Session }): VNode[] {
  const spins = world.rules.turns ? perBand(world, () => 0) : arrowsOf(world);
  const queued = (band: number): string =>
    queuedTurns(world)
      .map(([on, columns]) => (on !== band ? '' : columns > 0 ? ` ${columns}›` : ` ‹${-columns}`))
      .join('');
  return spins.flatMap((arrows, band) => {
    const { x, y, inner, outer } = stage.ringOf(band);
    if (outer - inner < LABEL_PIXELS) return [];
    return (
      <g class="band" transform={translateTo({ x, y: y - (inner + outer) / 2 })}>
        <text>{labelBand(world, band) + queued(band)}</text>
        <text class={arrows > 0 ? 'spin on' : 'spin back'} x={arrows > 0 ? '0.9em' : '-0.9em'}>
          {(arrows > 0 ? '›' : '‹').repeat(Math.abs(arrows))}
        </text>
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
