import type { VNode } from 'preact';
import { type Place, perBand, type Shape, wrap } from '../../../../components/geometry.ts';
import type { Clause, Scope } from '../../../modes/puzzle/goal.ts';
import { MEASURES, type MeasureName } from '../../../modes/puzzle/measures.ts';
import { Button, IconButton } from '../../kit/button.tsx';
import { ChoiceField, NumberField } from '../../kit/fields.tsx';

const MEASURE_NAMES = Object.fromEntries(Object.entries(MEASURES).map(([of, { name }]) => [of, name]));
const BOUNDS = { least: 'At least', most: 'At most' };
const FIRST_ENDS: Scope = { band: 0, column: 0, to: [1, 0] };

/** From one end to the other for `joined`, and otherwise the shorter way along a band. */
function scopeOf(of: MeasureName, columns: number, [band, from]: Place, to: Place): Scope {
  if (of === 'joined') return { band, column: from, to };
  const ahead = wrap(to[1] - from, columns);
  return ahead <= columns / 2
    ? { band, column: from, length: ahead + 1 }
    : { band, column: to[1], length: columns - ahead + 1 };
}

interface ClauseProps {
  clause: Clause;
  shape: Shape;
  marking: boolean;
  set(clause: Clause): void;
  /** Asks for a stroke on the board, and says what to do with its two ends. */
  onMark(mark: (from: Place, to: Place) => void): void;
  onRemove?(): void;
}

/** The controls of one clause. An author's own words for it would no longer be true, so any change drops them. */
export function ClauseRow({
  clause: { of, least, most, say: _, ...scope },
  shape,
  marking,
  set,
  onMark,
  onRemove,
}: ClauseProps): VNode {
  const now = { of, bound: least === undefined ? 'most' : 'least', amount: least ?? most ?? 0, scope };
  function change(changes: Partial<typeof now>): void {
    const next = { ...now, ...changes };
    set({ of: next.of, [next.bound]: next.amount, ...next.scope });
  }

  const finest = MEASURES[of].scope;
  const rows = Object.fromEntries(perBand({ shape }, (band) => [`band ${band}`, `Band ${band}`]));
  const places = {
    ...(of !== 'joined' && { all: 'Anywhere', ...rows }),
    ...(finest === 'cells' && { marked: 'Marked cells' }),
  };
  const place = 'column' in scope ? 'marked' : 'band' in scope ? `band ${scope.band}` : 'all';
  function choosePlace(name: string): void {
    const band = Object.keys(rows).indexOf(name);
    change({ scope: name === 'marked' ? { band: 0, column: 0 } : band < 0 ? {} : { band } });
  }

  return (
    <div class="clause">
      <div class="fields">
        <ChoiceField
          label="Measure"
          value={of}
          choices={MEASURE_NAMES}
          set={(name) => change({ of: name, scope: name === 'joined' ? FIRST_ENDS : {} })}
        />
        {onRemove && <IconButton icon="trash" label="Remove" onClick={onRemove} />}
      </div>
      <div class="fields">
        <ChoiceField label="Bound" value={now.bound} choices={BOUNDS} set={(bound) => change({ bound })} />
        <NumberField
          label="Amount"
          value={now.amount}
          min={0}
          max={1e9}
          set={(amount) => change({ amount })}
        />
      </div>
      <div class="fields">
        {finest !== 'none' && <ChoiceField label="Where" value={place} choices={places} set={choosePlace} />}
        {place === 'marked' && (
          <Button
            class="mark"
            aria-pressed={marking}
            onClick={() => onMark((from, to) => change({ scope: scopeOf(of, shape.columns, from, to) }))}
          >
            Mark
          </Button>
        )}
      </div>
      {marking && (
        <p role="status">
          {of === 'joined'
            ? 'Drag on the board from one end to the other.'
            : 'Click a cell, or drag along a band.'}
        </p>
      )}
    </div>
  );
}
