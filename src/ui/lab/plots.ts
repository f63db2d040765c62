import { type Census, censusOf } from '../../engine/run/census.ts';
import { el, setText, svg } from '../dom.ts';
import type { Page } from '../page.ts';
import { section } from './section.ts';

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
export function plotsPanel(page: Page): HTMLElement {
  const { session } = page;
  // By tick.
  let run: Sample[] = [];
  let before: Sample[] = [];
  function sample(): void {
    const { Tunnel } = session.world;
    run[Tunnel.tick] = { ...censusOf(session.world), thread: Tunnel.thread };
  }
  session.on('open', () => {
    // A dial turned twice in a moment should not cost the run that it is being compared with.
    if (run.length > PLOTTED_TICKS / 20) before = run;
    run = [];
    sample();
  });
  session.on('news', sample);

  const plots = SERIES.map(plotOf);
  const range = el('span');
  page.on('refresh', () => {
    const first = Math.max(0, run.length - 1 - PLOTTED_TICKS);
    const [now, then] = [run, before].map((samples) => samples.slice(first, first + PLOTTED_TICKS + 1));
    setText(range, `ticks ${first}–${first + PLOTTED_TICKS}${then.length > 0 ? ', over the last run' : ''}`);
    for (const { show } of plots) show(now, then);
  });
  return section(
    'Plots',
    'plots',
    range,
    el('div', { class: 'pairs' }, ...plots.map(({ figure }) => figure)),
  );
}

interface Plot {
  readonly figure: HTMLElement;
  show(now: readonly Sample[], then: readonly Sample[]): void;
}

function plotOf({ name, colour, least }: (typeof SERIES)[number]): Plot {
  const [faint, line] = [svg('polyline', { class: 'before' }), svg('polyline')];
  const [latest, scale] = [el('b'), el('small', { title: 'The top of the plot' })];
  const spell = (value: number): string => value.toFixed(name === 'shear' ? 2 : 0);
  return {
    figure: el(
      'figure',
      { style: `color: ${colour}`, 'data-plot': name },
      el('figcaption', {}, `${name === 'vortices' ? 'storms' : name} `, latest, scale),
      svg(
        'svg',
        { viewBox: `0 0 ${PLOTTED_TICKS} 1`, preserveAspectRatio: 'none', 'aria-hidden': 'true' },
        faint,
        line,
      ),
    ),
    show(now, then): void {
      const top = Math.max(least, ...[...now, ...then].map((sample) => sample[name]));
      const points = (samples: readonly Sample[]): string =>
        samples.map((sample, at) => `${at},${(1 - sample[name] / top).toFixed(3)}`).join(' ');
      line.setAttribute('points', points(now));
      faint.setAttribute('points', points(then));
      setText(latest, spell(now.at(-1)?.[name] ?? 0));
      setText(scale, `/${spell(top)}`);
    },
  };
}
