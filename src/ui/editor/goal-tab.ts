import { NEW_PUZZLE } from '../../modes/puzzle/draft.ts';
import { type Clause, type Goal, PUZZLE_TICKS } from '../../modes/puzzle/goal.ts';
import { MOST_CLAUSES, TEXT_LIMITS } from '../../modes/puzzle/schema.ts';
import { el } from '../dom.ts';
import { iconButton } from '../icons.ts';
import { clauseRow } from './clause-row.ts';
import { fieldRow, numberField, textField } from './fields.ts';
import type { Workbench } from './workbench.ts';

const NEW_CLAUSES = { reach: { of: 'fed', least: 1 }, keep: { of: 'bitten', most: 0 } } as const;

/** The puzzle's words, its limit, and the clauses of its goal. */
export function goalTab(bench: Workbench): HTMLElement[] {
  const goal = (): Goal => bench.draft.goal ?? NEW_PUZZLE.goal;
  const words = (label: string, name: 'title' | 'text' | 'hint'): HTMLElement =>
    textField(label, bench.draft[name] ?? '', TEXT_LIMITS[name], (text) =>
      bench.replace({ ...bench.draft, [name]: text }),
    );

  function listOf(part: 'reach' | 'keep', heading: string): HTMLElement[] {
    const clauses = (): readonly Clause[] => goal()[part] ?? [];
    const set = (changed: readonly Clause[]): void => bench.edit({ goal: { ...goal(), [part]: changed } });
    const rows = clauses().map((clause, index, { length }) =>
      clauseRow(
        bench,
        clause,
        (changed) => set(clauses().with(index, changed)),
        part === 'keep' || length > 1 ? () => set(clauses().toSpliced(index, 1)) : undefined,
      ),
    );
    const add = iconButton('plus', `Add to: ${heading}`, () => set([...clauses(), NEW_CLAUSES[part]]), {
      disabled: rows.length >= MOST_CLAUSES,
    });
    return [el('div', { class: 'heading' }, el('h3', {}, heading), add), ...rows];
  }

  return [
    ...listOf('reach', 'Won when'),
    ...listOf('keep', 'Lost unless'),
    fieldRow(
      numberField('Tick limit', bench.draft.limit ?? PUZZLE_TICKS, [1, PUZZLE_TICKS, 1], (limit) =>
        bench.edit({ limit }),
      ),
      numberField('Ticks to hold', goal().hold ?? 0, [0, PUZZLE_TICKS, 1], (hold) =>
        bench.edit({ goal: { ...goal(), hold } }),
      ),
    ),
    words('Title', 'title'),
    words('One line', 'text'),
    words('Hint', 'hint'),
  ];
}
