import { sortedJson } from '../../engine/input/json.ts';
import { quirkNamed } from '../../engine/quirks/installed.ts';
import { outcomeOf, type Run } from '../../engine/run/run.ts';
import { type Setup, setupFrom } from '../../engine/setup/setup.ts';
import { descentOf } from './editions.ts';
import { type Fall, fallsOf, progressOf } from './progress.ts';

/** One tunnel of a run, as far as it was played. */
export interface Leg {
  readonly ticks: number;
  readonly cleared: boolean;
  /** The pick that began it. The first tunnel has none. */
  readonly fall: Fall | undefined;
}

export function legsOf({ setup, log, world }: Run): Leg[] {
  const falls = fallsOf(setup, log);
  return [undefined, ...falls].map((fall, index) => ({
    ticks: (falls[index]?.tick ?? world.Tunnel.tick) - (fall?.tick ?? 0),
    cleared: index < falls.length || world.Tunnel.outcome === 'octave',
    fall,
  }));
}

export function titleOf(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

export function isUsualDescent(setup: Setup): boolean {
  const { seed, edition, descent } = setup;
  return (
    descent !== undefined && sortedJson(setup) === sortedJson(setupFrom({ seed, edition, descent: true }))
  );
}

/** A Descent in a few lines, to paste anywhere. */
export function resultText(run: Run, notes: readonly string[] = []): string {
  const { tick, outcome } = run.world.Tunnel;
  const { cleared, of } = progressOf(run.setup, run.log, outcome);
  const legs = legsOf(run);
  const unfinished = outcomeOf(run) === 'dissolved' ? '🔴' : '🔵';
  const marks = descentOf(run.setup).stages.map((_, index) =>
    legs[index] ? (legs[index].cleared ? '🟡' : unfinished) : '⚫',
  );
  const picks = legs.flatMap(({ fall }) =>
    fall ? `${quirkNamed(fall.quirk, run.setup.homemade).glyph} ${titleOf(fall.quirk)}` : [],
  );
  return [
    [
      `OCTAVE Descent: ${run.setup.seed}`,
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
