import { useComputed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { clamp } from '../../../assets-gen/curves.ts';
import { NOWHERE } from '../../../components/geometry.ts';
import { lawsAt } from '../../../components/phases.ts';
import { Phase } from '../../../components/stores.ts';
import { cellsOf, type Stretch } from '../../../components/stretches.ts';
import { eyesOf, lens } from '../../../components/world.ts';
import type { SnapCount, SpringCount } from '../../players/insight/countdowns.ts';
import type { Mending } from '../../players/insight/lacks.ts';
import { settings } from '../browser/settings.ts';
import type { Input } from '../input/input.ts';
import { outlinesAlong, type Point, type Surface } from '../input/surface.ts';
import type { Counts } from '../session/counts.ts';
import type { Box } from '../stage/canvas.ts';
import { placeBadge, widthOf } from './badges.tsx';
import { badgesOf, contactOf } from './count-badges.tsx';
import { polygon, rimOf, translateTo } from './paths.ts';
import { Room } from './room.ts';
import './count-marks.css';

/** A cell that is fewer pixels wide than this carries no run's length, and no price. */
const LENGTH_PIXELS = 11;
/** An eye, a storm or a fall is worth this many cells of weave. */
const SUBJECT_WORTH = 4;
const ARROW = 'M-13-2.5H2V-7.5L13 0L2 7.5V2.5H-13Z';
const SPOOL = 'M-1-5h8M-1 5h8M.5-5v10M5.5-5v10M.5-1l5-1.5M.5 2.5l5-1.5';

interface CountMarksProps {
  input: Input;
  counts: Counts;
  surface: Surface;
  box: Box;
  /** The view's own labels. They give way to the counts, and the lengths of runs give way to them. */
  labels?(room: Room): ComponentChildren;
}

/** Where bands are turned: all that is counting down, each run's length, and what the chain lacks. */
export function CountMarks({ input, counts, surface, box, labels }: CountMarksProps): VNode {
  const { world, runs, springs, snaps, cascade } = counts;
  const mendings = counts.mendings.filter(({ cells }) => cells.length > 0);
  const worth = worthOf(counts);
  const room = new Room(box, (point) => worth[surface.cellAt(point)] ?? 0);
  const pointed = useComputed(() => input.cursor.value !== NOWHERE && input.band.value);
  const inHand = (band: number): boolean => settings.value.foresight === 'all' || pointed.value === band;

  /** A row of cells is outlined on one lap: that of its cell `from`. */
  const rim = (cells: readonly number[], from: number): string =>
    surface
      .placesOf(from)
      .map((near) => {
        const [at, start] = [cells.indexOf(from), surface.spotOf(from, near)];
        const halves = [cells.slice(at), cells.slice(0, at).reverse()];
        return rimOf(halves.flatMap((half) => outlinesAlong(surface, half, start)));
      })
      .join('');

  /** A running fall has its splash. One that is to come has only this. */
  function landing({ startsIn, effect, fall }: SpringCount): VNode | false {
    const frames = surface.placesOf(fall.end).map((near) => polygon(surface.outlineOf(fall.end, near)));
    return startsIn > 0 && effect !== 'lost' && <path class={`landing ${effect}`} d={frames.join('')} />;
  }

  function contest(snap: SnapCount): VNode {
    const [from, to] = contactOf(world, snap);
    const arrows = surface.placesOf(to).map((near) => {
      const end = surface.spotOf(to, near);
      const start = surface.spotOf(from, end);
      const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
      const apart = Math.hypot(end.x - start.x, end.y - start.y);
      // The two may be a lap apart, at the ends of the loom.
      if (apart > 2 * Math.max(end.width, end.height) || room.beyond(middle)) return false;
      room.claim([middle], 18, 18);
      const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
      const size = clamp(apart / 30, 0.65, 1.3).toFixed(2);
      return (
        <path
          class="arrow"
          d={ARROW}
          transform={`${translateTo(middle)} rotate(${degrees.toFixed()}) scale(${size})`}
        />
      );
    });
    return (
      <g class={snaps.includes(snap) ? 'contest' : 'contest later'}>
        <path class="loser" d={rim(cellsOf(world, snap.loser), to)} />
        {snaps.includes(snap) && <path class="winner" d={rim(cellsOf(world, snap.winner), from)} />}
        {arrows}
      </g>
    );
  }

  /** Writes on the middlemost of these cells that has room. */
  function inscribe(cells: readonly number[], name: string, text: string, sign = ''): (VNode | undefined)[] {
    const off = (cell: number): number => Math.abs(cells.indexOf(cell) - cells.length / 2 + 0.25);
    const ranked = cells.toSorted((a, b) => off(a) - off(b));
    return surface.placesOf(ranked[0]).map((near) => {
      let place: Point | undefined;
      for (const cell of ranked) {
        const spot = surface.spotOf(cell, near);
        if (spot.width < LENGTH_PIXELS || room.beyond(spot)) continue;
        place = room.claim([spot], widthOf(text) + (sign ? 6 : -3), 13);
        if (place) break;
      }
      return (
        place && (
          <g class={name} transform={room.transformAt(place)}>
            {sign && <path d={sign} transform={`translate(${-widthOf(text) / 2} 0)`} />}
            <text x={sign ? 4 : 0}>{text}</text>
          </g>
        )
      );
    });
  }

  function length(run: Stretch): ComponentChildren {
    const sings = run.length >= lawsAt(world, run.first).voiceLength;
    return inscribe(cellsOf(world, run), sings ? 'length sung' : 'length', String(run.length));
  }

  /** The cells that would give a silent band its voice are tacked out, like a seam before it is sewn. */
  function tacking({ cells }: Mending): VNode {
    const stitches = cells.flatMap((cell) =>
      surface.placesOf(cell).map((near) => {
        const corners = surface.outlineOf(cell, near);
        const [x, y] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 4);
        return polygon(
          corners.map(([cornerX, cornerY]) => [x + 0.7 * (cornerX - x), y + 0.6 * (cornerY - y)]),
        );
      }),
    );
    return <path class="tacking" d={stitches.join('')} />;
  }

  const wanted = badgesOf(counts, inHand);
  const place = (beside: boolean): VNode[][] =>
    wanted.filter((badge) => !badge.beside !== beside).map((badge) => placeBadge(surface, room, badge));
  const [onCells, contests, besideCells] = [place(false), [...cascade, ...snaps].map(contest), place(true)];
  return (
    <g class="counts">
      {mendings.map(tacking)}
      {springs.map(landing)}
      {contests}
      {labels?.(room)}
      {runs.map(length)}
      {mendings.map(({ cells, price }) => inscribe(cells, 'price', String(price), SPOOL))}
      {besideCells}
      {onCells}
    </g>
  );
}

/** By cell, how much a label over it would hide. */
function worthOf({ world, springs, storms, lids, strikes }: Counts): number[] {
  const worth = Array.from(world.Cell.phase, (phase) => Number(phase >= Phase.Weave));
  const subjects = [
    ...[...springs, ...storms, ...lids, ...strikes].map(({ cell }) => cell),
    ...springs.flatMap(({ fall }) => [...fall.cells, fall.end]),
    world.Lens.cell[lens(world)],
    ...eyesOf(world),
  ];
  for (const cell of subjects) if (cell !== NOWHERE) worth[cell] = SUBJECT_WORTH;
  return worth;
}
