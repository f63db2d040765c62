import { type Place, wrap } from '../../../components/geometry.ts';
import { NEW_PUZZLE } from '../../etudes/draft.ts';
import { type Clause, PUZZLE_TICKS, type Scope } from '../../goals/goal.ts';
import { MEASURES, type MeasureName } from '../../goals/measures.ts';
import { MOST_CLAUSES, TEXT_LIMITS } from '../../goals/schema.ts';
import { button, el } from '../dom.ts';
import { iconButton } from '../icons.ts';
import { choiceField, fieldRow, numberField, textField } from './fields.ts';
import type { Workbench } from './workbench.ts';

const MEASURE_NAMES = Object.fromEntries(Object.entries(MEASURES).map(([of, { name }]) => [of, name]));
const BOUNDS = { least: 'At least', most: 'At most' };
const NEW_CLAUSES = { reach: { of: 'fed', least: 1 }, keep: { of: 'bitten', most: 0 } } as const;

/** The puzzle's words, its limit, and the clauses of its goal. */
export function goalTab(bench: Workbench): HTMLElement[] {
  const { draft } = bench;
  const { goal = NEW_PUZZLE.goal, limit = PUZZLE_TICKS } = draft;
  const words = (label: string, name: 'title' | 'text' | 'hint'): HTMLElement =>
    textField(label, draft[name] ?? '', TEXT_LIMITS[name], (text) =>
      bench.replace({ ...draft, [name]: text }),
    );

  function listOf(part: 'reach' | 'keep', heading: string): HTMLElement[] {
    const clauses = draft.goal?.[part] ?? [];
    const set = (changed: readonly Clause[]): void => bench.edit({ goal: { ...goal, [part]: changed } });
    const rows = clauses.map((clause, index) =>
      clauseRow(
        bench,
        clause,
        (changed) => set(clauses.with(index, changed)),
        part === 'keep' || clauses.length > 1 ? () => set(clauses.toSpliced(index, 1)) : undefined,
      ),
    );
    const add = iconButton('plus', `Add to: ${heading}`, () => set([...clauses, NEW_CLAUSES[part]]));
    add.disabled = clauses.length >= MOST_CLAUSES;
    return [el('div', { class: 'heading' }, el('h3', {}, heading), add), ...rows];
  }

  return [
    words('Title', 'title'),
    words('One line', 'text'),
    words('Hint', 'hint'),
    fieldRow(
      numberField('Tick limit', limit, [1, PUZZLE_TICKS, 1], (value) => bench.edit({ limit: value })),
      numberField('Ticks to hold', draft.goal?.hold ?? 0, [0, PUZZLE_TICKS, 1], (hold) =>
        bench.edit({ goal: { ...goal, hold } }),
      ),
    ),
    ...listOf('reach', 'Won when'),
    ...listOf('keep', 'Lost unless'),
  ];
}

function clauseRow(
  bench: Workbench,
  clause: Clause,
  set: (clause: Clause) => void,
  remove?: () => void,
): HTMLElement {
  const { of, least, most, say: _, ...scope } = clause;
  const bound = least === undefined ? 'most' : 'least';
  const value = least ?? most ?? 0;
  const { bands, columns } = bench.setup.shape;
  const finest = MEASURES[of].scope;
  const places = {
    ...(of !== 'joined' && { all: 'Anywhere' }),
    ...(of !== 'joined' &&
      Object.fromEntries(Array.from({ length: bands }, (_, band) => [band, `Band ${band}`]))),
    ...(finest === 'cells' && { marked: 'Marked cells' }),
  };
  const place = scope.column === undefined ? String(scope.band ?? 'all') : 'marked';
  const placed = (where: Scope): void => set({ of, [bound]: value, ...where });

  /** From one end to the other for `joined`, and otherwise the shorter way along a band. */
  function scopeOf([band, from]: Place, to: Place): Scope {
    if (of === 'joined') return { band, column: from, to };
    const ahead = wrap(to[1] - from, columns);
    return ahead <= columns / 2
      ? { band, column: from, length: ahead + 1 }
      : { band, column: to[1], length: columns - ahead + 1 };
  }
  const mark = button('Mark', () => {
    bench.brush = (from, to) => placed(scopeOf(from, to));
    mark.textContent = 'Now drag on the board';
  });
  const ends: Scope = { band: 0, column: 0, to: [1, 0] };
  return el(
    'div',
    { class: 'clause' },
    fieldRow(
      choiceField<string>('Measure', of, MEASURE_NAMES, (name) =>
        set({ of: name as MeasureName, [bound]: value, ...(name === 'joined' && ends) }),
      ),
      remove !== undefined && iconButton('trash', 'Remove', remove),
    ),
    fieldRow(
      choiceField('Bound', bound, BOUNDS, (name) => set({ of, ...scope, [name]: value })),
      numberField('Amount', value, [0, 1e9, 0.01], (amount) => set({ ...clause, [bound]: amount })),
    ),
    fieldRow(
      finest !== 'none' &&
        choiceField('Where', place, places, (name) =>
          placed(name === 'all' ? {} : name === 'marked' ? { band: 0, column: 0 } : { band: Number(name) }),
        ),
      place === 'marked' && mark,
    ),
  );
}
