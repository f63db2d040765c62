import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { bandOf } from '../../../components/geometry.ts';
import { bands } from '../../../components/world.ts';
import { middleOf } from '../../modes/puzzle/middle.ts';
import { settings } from '../browser/settings.ts';
import type { Surface } from '../input/surface.ts';
import { useFrame, useOn, useOnce } from '../kit/hooks.ts';
import type { Session } from '../session/session.ts';
import { labelBand } from '../session/words.ts';
import { stage } from '../stage/stage.ts';
import { CountMarks } from './count-marks.tsx';
import { OmenMarks } from './omen-marks.tsx';
import { Pan } from './pan.ts';
import { rimOf } from './paths.ts';
import { PlanMarks } from './plan-marks.tsx';
import { usePointer } from './pointer.ts';
import { QuirkMarks } from './quirk-marks.tsx';
import { Ruler } from './ruler.tsx';
import { clipTo, type ViewProps } from './view-props.ts';
import './loom.css';

/** Columns of panning for a pixel, a line and a page of scrolling. */
const COLUMNS_PER_UNIT = [1 / 40, 1, 8];

/** Pixels above or below the loom, from where its first row or its last is the nearer whatever the column. */
const FAR = 100_000;

/** The tunnel unrolled, with bands as rows. The seam's band is both the first row and the last, a twist apart. */
export function Loom({ input, advised, marks }: ViewProps): VNode {
  const { session } = input;
  const { world } = session;
  const { loom } = stage;
  const pan = useOnce(() => new Pan(session));
  const surface = useOnce(() => loomSurface(session, pan));
  const attach = useOnce(() => (canvas: HTMLCanvasElement | null) => loom.canvas.attach(canvas));
  const view = useRef({ centred: false, marked: '' }).current;

  useOn(session.events, 'fall', () => (view.centred = false));
  useFrame((seconds) => {
    pan.fit();
    const shown = world === session.world;
    if (!view.centred && shown) pan.centreOn(middleOf(world));
    view.centred ||= shown;
    if (!input.stroke.value) {
      if (String(advised) !== view.marked) pan.glideTo(advised);
      pan.glide(settings.value.calm ? Infinity : seconds);
    }
    view.marked = String(advised);
  });

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    pan.by((event.deltaX + event.deltaY) * COLUMNS_PER_UNIT[event.deltaMode]);
  }

  const sings = input.foresight.survey.value?.sings;
  const counts = input.foresight.counts.value;
  const { left, top, right, bottom } = loom.box;
  // The seam's band shows twice, and is marked in both places.
  const rimFrom = (y: number): string =>
    rimOf(advised.map((cell) => loom.outlineOf(cell, { x: (left + right) / 2, y })));

  return (
    <div id="loom" role="group" aria-label="The loom" onWheel={onWheel}>
      <ol aria-hidden="true">
        {[world.shape.seamBand, ...bands(world)].map((band) => (
          <li class={counts ? `plate ${counts.voices[band]}` : sings?.[band] ? 'sings' : ''}>
            <span>{labelBand(world, band)}</span>
          </li>
        ))}
      </ol>
      <canvas class="sheet" ref={attach} {...usePointer(input, surface)} />
      {stage.shows(session.shown) && loom.window.value.bands > world.shape.bands && view.centred && (
        <>
          <svg class="marks" aria-hidden="true" style={clipTo(loom.box)}>
            <path class="advised" d={[...new Set([top - FAR, bottom + FAR].map(rimFrom))].join('')} />
            <QuirkMarks input={input} surface={surface} />
            {counts && <CountMarks input={input} counts={counts} surface={surface} box={loom.box} />}
            <OmenMarks input={input} surface={surface} />
            <PlanMarks input={input} surface={surface} />
            {marks?.(surface)}
          </svg>
          <Ruler session={session} pan={pan} marked={advised} />
        </>
      )}
    </div>
  );
}

function loomSurface(session: Session, pan: Pan): Surface {
  const { loom } = stage;
  return {
    measure: () => pan.fit(),
    cellAt: ({ x, y }) => loom.cellAt(x, y),
    spotOf: (cell, near) => loom.spotOf(cell, near),
    outlineOf: (cell, near) => loom.outlineOf(cell, near),
    // The seam's band is both the first row and the last.
    placesOf(cell) {
      const { left, right, top, bottom } = loom.box;
      const seam = bandOf(session.world, cell) === session.world.shape.seamBand;
      return (seam ? [top - FAR, bottom + FAR] : [top]).map((y) => ({ x: (left + right) / 2, y }));
    },
    columnsBetween: (from, to) => (to.x - from.x) / pan.cellWidth,
    reveal: (cell) => pan.reveal(cell),
    twoFingers: ([a, b], [c, d]) => pan.by((a.x + b.x - c.x - d.x) / 2 / pan.cellWidth),
  };
}
