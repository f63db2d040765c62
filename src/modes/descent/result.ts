import { sortedJson } from '../../engine/input/json.ts';
import { quirkNamed } from '../../engine/quirks/installed.ts';
import { runAt } from '../../engine/run/rewind.ts';
import { outcomeOf, type Run } from '../../engine/run/run.ts';
import { type Setup, setupFrom } from '../../engine/setup/setup.ts';
import type { Tunnel } from './edition.ts';
import { descentOf } from './editions.ts';
import { type Fall, fallsOf, progressOf } from './progress.ts';
import { setupOfTunnel, tunnelsOf } from './tunnels.ts';

/** One tunnel of a run, as far as it was played. */
export interface Leg {
  readonly ticks: number;
  readonly cleared: boolean;
  readonly tunnel: Tunnel;
  /** The pick that began it. The first tunnel has none. */
  readonly fall: Fall | undefined;
}

export function legsOf(run: Run): Leg[] {
  const { Tunnel } = run.world;
  const falls = fallsOf(run.setup, run.log);
  return tunnelsOf(run).map((tunnel, depth) => ({
    ticks: (falls[depth]?.tick ?? Tunnel.tick) - (falls[depth - 1]?.tick ?? 0),
    cleared: depth < falls.length || Tunnel.outcome === 'octave',
    tunnel,
    fall: falls[depth - 1],
  }));
}

/** The run that set the par of a tunnel that has been entered, if it has one. */
export function parRunOf({ setup: { seed, edition }, log }: Run, depth: number): Run | undefined {
  const usual = setupFrom({ seed, edition, descent: true });
  const tunnel = tunnelsOf({ setup: usual, log })[depth];
  const { par } = tunnel;
  return par && runAt({ setup: setupOfTunnel(usual, depth, tunnel), log: par.log }, par.ticks);
}

export function titleOf(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

export function isUsualDescent(setup: Setup): boolean {
  const { seed, edition, descent } = setup;
  return (
    descent !== undefined &&
    sortedJson(setup) === sortedJson(setupFrom({ seed, edition, descent: { light: descent.light } }))
  );
}

/** A Descent in a few lines, to paste anywhere. */
export function resultText(run: Run, notes: readonly string[] = []): string {
  const { tick, outcome } = run.world.Tunnel;
  const { cleared, of } = progressOf(run.setup, run.log, outcome);
  const legs = legsOf(run);
  const unfinished = outcomeOf(run) === 'dissolved' ? '🔴' : '🔵';
  const marks = descentOf(run.setup).shapes.map((_, index) =>
    legs[index] ? (legs[index].cleared ? '🟡' : unfinished) : '⚫',
  );
  const picks = legs.flatMap(({ fall }) =>
    fall ? `${quirkNamed(fall.quirk, run.setup.homemade).glyph} ${titleOf(fall.quirk)}` : [],
  );
  return [
    [
      `OCTAVE Descent: ${run.setup.seed}`,
      ...(run.setup.descent?.light ? [`${run.setup.descent.light} light`] : []),
      ...notes,
      ...(isUsualDescent(run.setup) ? [] : ['changed rules']),
    ].join(', '),
    `${marks.join('')} ${cleared} of ${of} in ${tick} ticks`,
    legs.length > 1 && legs.map(({ ticks }) => ticks).join(' + '),
    picks.join(' · '),
  ]
    .filter(Boolean)
    .join('\n');
}
