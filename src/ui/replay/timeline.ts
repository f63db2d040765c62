import { outcomeIn, type Recording } from '../../engine/files/recording.ts';
import { LANDMARKS, type Landmark, type SeekableReplay } from '../../engine/files/seekable.ts';
import { isOver } from '../../engine/run/run.ts';
import { button, el, setAttribute, setText, svg } from '../dom.ts';
import { CONTROLS } from '../input/controls.ts';
import type { Page } from '../page.ts';
import { type Clock, SPEEDS } from '../session.ts';
import { marksOf, verdictOn } from '../verdict.ts';

// The plot is in units of its own, stretched to fit: a lane for each landmark, and the curves below them.
const WIDTH = 1000;
const LANE = 12;
const CURVES_TOP = LANDMARKS.length * LANE + 4;
const HEIGHT = CURVES_TOP + 44;

export interface Transport {
  show(tick: number, clock: Clock): void;
  branch(): void;
}

/** A replay's score, its plot with a slider over it, and its buttons. */
export function timeline(
  page: Page,
  seekable: SeekableReplay,
  recording: Recording,
  { show, branch }: Transport,
): { panel: HTMLElement; refresh(): void } {
  const { session } = page;
  const now = (): number => session.world.Tunnel.tick;
  const togglePause = (): void => CONTROLS.pause.use(page);
  const slider = el('input', {
    type: 'range',
    min: 0,
    max: seekable.lastTick,
    'aria-label': 'Tick',
    oninput: () => show(slider.valueAsNumber, 'paused'),
    onpointerup: () => page.board.focus(),
  });
  const pause = button('', togglePause, { class: 'pause' });
  const speed = button('', () =>
    session.setSpeed(SPEEDS[(SPEEDS.indexOf(session.speed) + 1) % SPEEDS.length]),
  );
  const practise = button('Practise from here', branch, { class: 'branch' });
  const panel = el(
    'section',
    { class: 'panel timeline', 'aria-label': 'Timeline' },
    el('p', { 'data-result': outcomeIn(recording) }, verdictOn(recording)),
    el('small', {}, [recording.name, recording.seed, ...marksOf(recording)].filter(Boolean).join(' · ')),
    el(
      'div',
      { class: 'track' },
      el(
        'ul',
        { 'aria-hidden': 'true' },
        ...LANDMARKS.map((name) => el('li', { class: name }, `${name}s`)),
        ...['thread', 'weave'].map((name) => el('li', { class: name }, name)),
      ),
      el('div', {}, plot(seekable), slider),
    ),
    el(
      'div',
      { class: 'row' },
      pause,
      button('−1', () => show(Math.max(0, now() - 1), 'paused'), { 'aria-label': '−1 tick' }),
      button('+1', () => CONTROLS.step.use(page), { 'aria-label': '+1 tick' }),
      speed,
      practise,
    ),
  );

  function refresh(): void {
    slider.valueAsNumber = now();
    setText(pause, session.clock === 'running' ? 'pause' : now() < seekable.lastTick ? 'play' : 'watch');
    pause.classList.toggle('first', now() >= seekable.lastTick);
    setText(speed, `${session.speed}×`);
    setAttribute(speed, 'aria-label', `Speed ${session.speed}×`);
    practise.disabled = isOver(session.run);
  }
  return { panel, refresh };
}

function plot({ spans, lastTick }: SeekableReplay): SVGElement {
  const across = (tick: number): number => (WIDTH * tick) / Math.max(1, lastTick);
  const curve = (name: 'thread' | 'weave'): SVGElement => {
    const peak = Math.max(1, ...spans.map((span) => span[name]));
    const up = (value: number): number => HEIGHT - ((HEIGHT - CURVES_TOP) * value) / peak;
    return svg('polyline', {
      class: name,
      points: spans.map((span) => [across(span.tick), up(span[name])]).join(' '),
    });
  };
  // The more that happened in a span, the taller its mark.
  const lane = (name: Landmark, index: number): SVGElement => {
    const peak = Math.max(...spans.map((span) => span[name]));
    const marks = spans
      .filter((span) => span[name] > 0)
      .map(
        (span) => `M${across(span.tick)} ${(index + 1) * LANE - 1}v${-3 - ((LANE - 5) * span[name]) / peak}`,
      );
    return svg('path', { class: name, d: marks.join('') });
  };
  return svg(
    'svg',
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: 'none', 'aria-hidden': 'true' },
    ...LANDMARKS.map(lane),
    curve('weave'),
    curve('thread'),
  );
}
