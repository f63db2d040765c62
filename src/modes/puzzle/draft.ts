import type { Place, Shape } from '../../../components/geometry.ts';
import { EDITIONS, type Edition } from '../../engine/editions/editions.ts';
import { TICK_LIMIT } from '../../engine/setup/action.ts';
import { CLOUD_WEATHER, CLOUDS } from '../../engine/setup/clouds.ts';
import type { Situation } from './situation.ts';

// The editor's changes, each from one situation to the next.

/** A symbol of `cells`, or something that rides on a cell. */
export type Paint =
  | { readonly symbol: string; readonly charge?: number; readonly chirality?: 1 | -1 }
  | 'eye'
  | 'lens'
  | 'spring';

export const NEW_PUZZLE = {
  title: 'Untitled',
  goal: { reach: [{ of: 'arc', least: 1 }] },
  limit: 30,
} satisfies Partial<Situation>;

export function blankDraft(shape: Shape, edition: Edition): Situation {
  return {
    ...NEW_PUZZLE,
    edition,
    shape,
    // Where bands are turned, an author lays springs and not clouds.
    weather: EDITIONS[edition].rules.turns ? false : 'clouds',
    rules: { dissolutionWeave: 0 },
    cells: Array.from({ length: shape.bands }, () => '.'.repeat(shape.columns)),
    thread: 10,
  };
}

/** Paints one cell. Painting a watcher or the Lens where there already is one removes it. */
export function painted(draft: Situation, [band, column]: Place, paint: Paint): Situation {
  const isElsewhere = (rider: readonly (number | undefined)[]): boolean =>
    rider[0] !== band || rider[1] !== column;
  const { cells, watchers = [], lens, vortices = [] } = draft;
  if (paint === 'lens') return { ...draft, lens: !lens || isElsewhere(lens) ? [band, column] : null };
  if (paint === 'spring') {
    const { springs = [] } = draft;
    const others = springs.filter((spring) => isElsewhere([spring.band, spring.column]));
    return {
      ...draft,
      springs:
        others.length < springs.length ? others : [...others, { band, column, from: 0, until: TICK_LIMIT }],
    };
  }
  if (paint === 'eye') {
    const others = watchers.filter(isElsewhere);
    return { ...draft, watchers: others.length < watchers.length ? others : [...others, [band, column]] };
  }
  const { symbol, charge, chirality } = paint;
  const charges = (draft.charges ?? []).flatMap(([row, first, each, length = 1]) =>
    Array.from({ length }, (_, step) => [row, (first + step) % cells[0].length, each] as const),
  );
  return {
    ...(CLOUDS.includes(symbol) ? withWeather(draft, 'clouds') : draft),
    cells: cells.with(band, [...cells[band]].with(column, symbol).join('')),
    charges: [
      ...charges.filter(isElsewhere),
      ...(charge === undefined ? [] : [[band, column, charge] as const]),
    ],
    vortices: [...vortices.filter(isElsewhere), ...(chirality ? [[band, column, chirality] as const] : [])],
  };
}

/** Sets the weather. Leaving cloud weather also erases the clouds. */
export function withWeather(draft: Situation, weather: Situation['weather']): Situation {
  if (weather === draft.weather) return draft;
  const cells = weather === 'clouds' ? draft.cells : draft.cells.map((row) => row.replace(/[a-z]/gi, '.'));
  const rules = Object.entries(draft.rules ?? {}).filter(([name]) => !(name in CLOUD_WEATHER));
  return { ...draft, weather, cells, rules: Object.fromEntries(rules) };
}

/** The draft without its solution and par, which any change to the board or the goal may invalidate. */
export function unsolved({ par: _par, solution: _solution, ...draft }: Situation): Situation {
  return draft;
}
