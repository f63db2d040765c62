import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Place, placeOf } from '../../../../components/geometry.ts';
import { NEW_PUZZLE } from '../../../modes/puzzle/draft.ts';
import { type Clause, type Goal, PUZZLE_TICKS } from '../../../modes/puzzle/goal.ts';
import { MOST_CLAUSES, TEXT_LIMITS } from '../../../modes/puzzle/schema.ts';
import type { Situation } from '../../../modes/puzzle/situation.ts';
import { useCustomTools } from '../../board/custom-tools.ts';
import type { Input } from '../../input/input.ts';
import { IconButton } from '../../kit/button.tsx';
import { NumberField, TextField } from '../../kit/fields.tsx';
import { useWindowEvent } from '../../kit/hooks.ts';
import { ClauseRow } from './clause-row.tsx';
import type { Workbench } from './workbench.ts';

const NEW_CLAUSES = { reach: { of: 'fed', least: 1 }, keep: { of: 'bitten', most: 0 } } as const;

/** The puzzle's words, its limit, and the clauses of its goal. */
export function GoalTab({ bench, input }: { bench: Workbench; input: Input }): VNode {
  const draft = bench.draft.value;
  const goal: Goal = draft.goal ?? NEW_PUZZLE.goal;
  const { world } = input.session;
  /** The clause that the next stroke marks. Any other change to the draft, or a press elsewhere, calls that off. */
  const [armed, setArmed] = useState<{
    clause: Clause;
    draft: Situation;
    mark(from: Place, to: Place): void;
  }>();
  const marking = armed?.draft === draft ? armed : undefined;

  useCustomTools(input, {
    weave(cells) {
      setArmed(undefined);
      marking?.mark(placeOf(world, cells[0]), placeOf(world, cells[cells.length - 1]));
    },
  });
  useWindowEvent(
    'pointerdown',
    ({ target }) => (target as Element).closest('#board, .mark') ?? setArmed(undefined),
  );

  function listOf(part: 'reach' | 'keep', heading: string): VNode {
    const clauses = goal[part] ?? [];
    const set = (changed: readonly Clause[]): void => bench.edit({ goal: { ...goal, [part]: changed } });
    return (
      <>
        <div class="heading">
          <h3>{heading}</h3>
          <IconButton
            icon="plus"
            label={`Add to: ${heading}`}
            disabled={clauses.length >= MOST_CLAUSES}
            onClick={() => set([...clauses, NEW_CLAUSES[part]])}
          />
        </div>
        {clauses.map((clause, index) => (
          <ClauseRow
            clause={clause}
            shape={world.shape}
            marking={marking?.clause === clause}
            set={(changed) => set(clauses.with(index, changed))}
            onMark={(mark) => setArmed(marking?.clause === clause ? undefined : { clause, draft, mark })}
            onRemove={
              part === 'keep' || clauses.length > 1 ? () => set(clauses.toSpliced(index, 1)) : undefined
            }
          />
        ))}
      </>
    );
  }

  const words = (label: string, name: 'title' | 'text' | 'hint'): VNode => (
    <TextField
      label={label}
      value={draft[name] ?? ''}
      maxLength={TEXT_LIMITS[name]}
      set={(text) => bench.edit({ [name]: text })}
    />
  );
  return (
    <>
      {listOf('reach', 'Won when')}
      {listOf('keep', 'Lost unless')}
      <div class="fields">
        <NumberField
          label="Tick limit"
          value={draft.limit ?? PUZZLE_TICKS}
          min={1}
          max={PUZZLE_TICKS}
          whole
          set={(limit) => bench.edit({ goal, limit })}
        />
        <NumberField
          label="Ticks to hold"
          value={goal.hold ?? 0}
          min={0}
          max={PUZZLE_TICKS}
          whole
          set={(hold) => bench.edit({ goal: { ...goal, hold } })}
        />
      </div>
      {words('Title', 'title')}
      {words('One line', 'text')}
      {words('Hint', 'hint')}
    </>
  );
}
