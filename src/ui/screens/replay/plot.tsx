import type { VNode } from 'preact';
import { LANDMARKS, type Landmark, type SeekableReplay, type Span } from '../../../engine/files/seekable.ts';

// The plot is in units of its own, stretched to fit: a lane for each landmark, and the curves below them.
const WIDTH = 1000;
const LANE = 12;
const CURVES_TOP = LANDMARKS.length * LANE + 4;
const HEIGHT = CURVES_TOP + 44;

export function plot({ spans, lastTick }: SeekableReplay): VNode {
  const across = (tick: number): number => (WIDTH * tick) / Math.max(1, lastTick);
  const peakOf = (name: keyof Span): number => Math.max(1, ...spans.map((span) => span[name]));

  function curve(name: 'thread' | 'weave'): VNode {
    const peak = peakOf(name);
    return (
      <polyline
        class={name}
        points={spans
          .map((span) => [across(span.tick), HEIGHT - ((HEIGHT - CURVES_TOP) * span[name]) / peak])
          .join(' ')}
      />
    );
  }

  // The more that happened in a span, the taller its mark.
  function lane(name: Landmark, index: number): VNode {
    const peak = peakOf(name);
    const marks = spans
      .filter((span) => span[name] > 0)
      .map(
        (span) => `M${across(span.tick)} ${(index + 1) * LANE - 1}v${-3 - ((LANE - 5) * span[name]) / peak}`,
      );
    return <path class={name} d={marks.join('')} />;
  }

  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      {LANDMARKS.map(lane)}
      {curve('weave')}
      {curve('thread')}
    </svg>
  );
}
