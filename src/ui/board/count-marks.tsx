import type { VNode } from 'preact';
import { mix } from '../../../assets-gen/curves.ts';
import { beside } from '../../../components/geometry.ts';
import { lawsAt } from '../../../components/phases.ts';
import { cellsOf, type Stretch } from '../../../components/stretches.ts';
import type { SpringCount } from '../../players/insight/countdowns.ts';
import type { Input } from '../input/input.ts';
import { type Corner, outlinesAlong, type Surface } from '../input/surface.ts';
import { polygon, rimOf, through, translateTo } from './paths.ts';
import './count-marks.css';

/** A cell that is fewer pixels wide than this carries no run's length. */
const LENGTH_PIXELS = 11;
const DROP = 'M0-15C5-8 10-4 10 2A10 10 0 0 1-10 2C-10-4-5-8 0-15Z';

/** Where bands are turned: each spring with its fall, each run's length, and all that is counting down. */
export function CountMarks({ input, surface }: { input: Input; surface: Surface }): VNode | null {
  const counts = input.foresight.counts.value;
  if (!counts) return null;
  const { world, runs, springs, snaps, lids, tears, storms } = counts;
  const middle = ({ first, length }: Stretch): number => beside(world, first, length >> 1);

  const outlinesOf = (cell: number): (readonly Corner[])[] =>
    surface.placesOf(cell).map((near) => surface.outlineOf(cell, near));
  const spotsOf = (cell: number): ReturnType<Surface['spotOf']>[] =>
    surface.placesOf(cell).map((near) => surface.spotOf(cell, near));
  const frame = (cell: number): string => outlinesOf(cell).map(polygon).join('');

  /** Each cell is crossed by itself, since the next may be drawn on another lap. `from` and `to` are shares of its height. */
  function across(cell: number, from = 0, to = 1): string {
    const at = ([a, b, c, d]: readonly Corner[], down: number): Corner => [
      mix(a[0] + b[0], c[0] + d[0], down) / 2,
      mix(a[1] + b[1], c[1] + d[1], down) / 2,
    ];
    return outlinesOf(cell)
      .map((corners) => through([at(corners, from), at(corners, to)]))
      .join('');
  }

  function fall({ cell, startsIn, effect, fall: { cells, rain, end, torrent, lands } }: SpringCount): VNode {
    const [head, tail] = [
      across(cell, 0.5),
      cells.includes(end) || lands === 'stopped' ? '' : across(end, 0, 0.3),
    ];
    const water = [head, ...cells.slice(0, rain).map((each) => across(each)), torrent ? '' : tail].join('');
    const wild = [...cells.slice(rain).map((each) => across(each)), torrent ? tail : ''].join('');
    return (
      <g class={startsIn > 0 ? 'fall coming' : 'fall'} data-effect={effect}>
        {lands !== 'stopped' && (
          <>
            <path class="bed" d={water + wild} />
            <path class="water" d={water} />
            <path class="water wild" d={wild} />
          </>
        )}
        {effect !== 'lost' && <path class="landing" d={frame(end)} />}
      </g>
    );
  }

  /** It stays within its own band, so as not to hide what the cell might link to. */
  function badge(cell: number, name: string, text: string): VNode[] {
    const half = 5 + 3.3 * text.length;
    return spotsOf(cell).map((spot) => (
      <g class={`count ${name}`} transform={translateTo(spot)}>
        <rect x={-half} y={-8} width={2 * half} height={16} rx={8} />
        <text>{text}</text>
      </g>
    ));
  }

  function drop({ cell, startsIn, endsIn, fall }: SpringCount): VNode[] {
    return spotsOf(cell).map((spot) => (
      <g class={startsIn > 0 ? 'count spring coming' : 'count spring'} transform={translateTo(spot)}>
        <path d={DROP} />
        {fall.lands === 'stopped' && <path class="stopped" d="M-13 14L13-14" />}
        <text y={1.5}>{startsIn || (endsIn < 100 && endsIn)}</text>
      </g>
    ));
  }

  function length(run: Stretch): VNode[] {
    const sings = run.length >= lawsAt(world, run.first).voiceLength;
    const spots = spotsOf(middle(run)).filter(({ width }) => width >= LENGTH_PIXELS);
    return spots.map((spot) => (
      <text class={sings ? 'length sings' : 'length'} transform={translateTo(spot)}>
        {run.length}
      </text>
    ));
  }

  return (
    <g class="counts">
      {springs.map(fall)}
      {runs.map(length)}
      {snaps.map(({ loser, winner, ticksLeft }) => (
        <>
          <path class="loser" d={rimOf(outlinesAlong(surface, cellsOf(world, loser)))} />
          <path class="winner" d={rimOf(outlinesAlong(surface, cellsOf(world, winner)))} />
          {badge(loser.first, 'snap', `snap ${ticksLeft}`)}
        </>
      ))}
      {springs.map(drop)}
      {lids.map(({ cell, ticksLeft }) => badge(cell, 'lid', `eye ${ticksLeft}`))}
      {tears.map(({ cell, ticksLeft }) => badge(cell, 'tear', `tears ${ticksLeft}`))}
      {storms.map(({ cell, asleep, ticksLeft, wakesIn }) => (
        <>
          <path class="storm-rim" d={frame(cell)} />
          {badge(cell, asleep ? 'storm asleep' : 'storm', asleep ? `z${wakesIn ?? 'z'}` : String(ticksLeft))}
        </>
      ))}
    </g>
  );
}
