import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { display } from '../browser/frames.ts';
import { outlinesAlong, type Surface } from '../input/surface.ts';
import { dialogOpen } from '../kit/dialog.tsx';
import { useOn, useOnce } from '../kit/hooks.ts';
import { stage } from '../stage/stage.ts';
import { BandLabels, bandPlates } from './band-labels.tsx';
import { CountMarks } from './count-marks.tsx';
import { Loom } from './loom.tsx';
import { OmenMarks } from './omen-marks.tsx';
import { rimOf } from './paths.ts';
import { PlanMarks } from './plan-marks.tsx';
import { usePointer } from './pointer.ts';
import { QuirkMarks } from './quirk-marks.tsx';
import { Tags } from './tags.tsx';
import { tunnelSurface } from './tunnel-surface.ts';
import type { View } from './view.ts';
import { clipTo, type ViewProps } from './view-props.ts';
import './board.css';

/** Bands of zoom for a pixel, a line and a page of scrolling. One notch of a wheel is half a band. */
const BANDS_PER_UNIT = [1 / 240, 1 / 6, 2];
/** A trackpad reports a pinch as small scrolls with Ctrl held. */
const PINCH_GAIN = 8;
/** The bands slide this long from one tick of the future to the next. */
const GLIDE_SECONDS = 0.15;

interface BoardProps extends ViewProps {
  view: View;
}

/** The tunnel and the loom, with all that is marked on them. It keeps the stage level with the session. */
export function Board({ view, ...props }: BoardProps): VNode {
  const { input } = props;
  const { session } = input;
  const tunnel = useOnce(() => tunnelSurface(session));
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    if (canvas.current) stage.attach(canvas.current);
    stage.show(session.world);
  }, [session]);
  useOn(session.events, 'open', () => stage.show(session.world));
  useOn(session.events, 'news', (news, seconds) => stage.notice(news, seconds));
  const follow = (): void =>
    stage.shows(session.shown) ? stage.notice([], GLIDE_SECONDS) : stage.show(session.shown);
  useOn(session.events, 'peek', follow);
  useLayoutEffect(() => session.preview.subscribe(follow), [session]);
  useOn(session.events, 'fall', () => {
    stage.lock.value = null;
    stage.fallInto(session.world);
  });
  useOn(display, 'advance', (seconds) => {
    stage.measure();
    if (!dialogOpen.value) input.elapse(seconds);
    stage.animate(seconds, session.running && !dialogOpen.value);
  });
  useOn(display, 'paint', () => stage.paint());

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    stage.zoomBy(-event.deltaY * BANDS_PER_UNIT[event.deltaMode] * (event.ctrlKey ? PINCH_GAIN : 1));
  }

  return (
    <div
      id="board"
      role="application"
      aria-label="The tunnel"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys
      tabIndex={0}
      data-ahead={session.ahead.value > 0}
    >
      <canvas id="tunnel" ref={canvas} onWheel={onWheel} {...usePointer(input, tunnel)} />
      <TunnelMarks {...props} surface={tunnel} />
      {view !== 'tunnel' && <Loom {...props} />}
      <Tags input={input} />
    </div>
  );
}

function TunnelMarks({ input, surface, advised, marks }: ViewProps & { surface: Surface }): VNode | null {
  const { session } = input;
  if (!stage.shows(session.shown)) return null;
  const counts = input.foresight.counts.value;
  return (
    <svg id="marks" class="marks" aria-hidden="true" style={clipTo(stage.box)}>
      <QuirkMarks input={input} surface={surface} />
      {counts && (
        <CountMarks
          input={input}
          counts={counts}
          surface={surface}
          box={stage.box}
          labels={(room) => bandPlates(counts, room)}
        />
      )}
      <OmenMarks input={input} surface={surface} />
      <PlanMarks input={input} surface={surface} />
      <path class="advised" d={rimOf(outlinesAlong(surface, advised))} />
      {!counts && <BandLabels world={session.shown} />}
      {marks?.(surface)}
    </svg>
  );
}
