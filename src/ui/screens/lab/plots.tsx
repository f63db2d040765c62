import type { VNode } from 'preact';
import { type Census, censusOf } from '../../../engine/run/census.ts';
import { useOn, useOnce } from '../../kit/hooks.ts';
import type { Session } from '../../session/session.ts';
import { Panel } from './parts.tsx';

export const PLOTTED_TICKS = 600;

type Sample = Census & { readonly thread: number };

/** Each in the colour that it has in the tunnel. `least` keeps a flat line from filling its plot. */
const SERIES = [
  { name: 'haze', colour: '#8fa3dd', least: 1 },
  { name: 'rain', colour: '#4db2ff', least: 5 },
  { name: 'weave', colour: '#ff9b85', least: 10 },
  { name: 'vortices', colour: '#8dffc4', least: 2 },
  { name: 'shear', colour: '#c9aaff', least: 0.1 },
  { name: 'thread', colour: '#f3bd5c', least: 10 },
] as const;

/** Live plots of this run, over a faint line of the one before. */
export function Plots({ session }: { session: Session }): VNode {
  const sample = (): Sample => ({ ...censusOf(session.world), thread: session.world.Tunnel.thread });
  /** By tick. */
  const samples = useOnce(() => ({ run: [sample()], before: [] as Sample[] }));
  useOn(session.events, 'news', () => (samples.run[session.world.Tunnel.tick] = sample()));
  useOn(session.events, 'open', () => {
    // A dial turned twice in a moment should not cost the run that it is being compared with.
    if (samples.run.length > PLOTTED_TICKS / 20) samples.before = samples.run;
    samples.run = [sample()];
  });

  const first = Math.max(0, session.world.Tunnel.tick - PLOTTED_TICKS);
  const [now, then] = [samples.run, samples.before].map((all) => all.slice(first, first + PLOTTED_TICKS + 1));

  function plot({ name, colour, least }: (typeof SERIES)[number]): VNode {
    const top = Math.max(least, ...[...now, ...then].map((each) => each[name]));
    const points = (some: readonly Sample[]): string =>
      some.map((each, at) => `${at},${(1 - each[name] / top).toFixed(3)}`).join(' ');
    const spell = (value: number): string => value.toFixed(name === 'shear' ? 2 : 0);
    return (
      <figure style={`color: ${colour}`} data-plot={name}>
        <figcaption>
          {name === 'vortices' ? 'storms' : name} <b>{spell(now.at(-1)?.[name] ?? 0)}</b>
          <small title="The top of the plot">/{spell(top)}</small>
        </figcaption>
        <svg viewBox={`0 0 ${PLOTTED_TICKS} 1`} preserveAspectRatio="none" aria-hidden="true">
          <polyline class="before" points={points(then)} />
          <polyline points={points(now)} />
        </svg>
      </figure>
    );
  }

  return (
    <Panel
      title="Plots"
      class="plots"
      beside={`ticks ${first}–${first + PLOTTED_TICKS}${then.length > 0 ? ', over the last run' : ''}`}
    >
      <div class="pairs">{SERIES.map(plot)}</div>
    </Panel>
  );
}
