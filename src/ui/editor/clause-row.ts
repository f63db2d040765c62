import { type Place, perBand, wrap } from '../../../components/geometry.ts';
import type { Clause, Scope } from '../../modes/puzzle/goal.ts';
import { MEASURES, type MeasureName } from '../../modes/puzzle/measures.ts';
import { button, el } from '../dom.ts';
import { iconButton } from '../icons.ts';
import { choiceField, fieldRow, numberField } from './fields.ts';
import type { Workbench } from './workbench.ts';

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

/** The controls of one clause. An author's own words for it would no longer be true, so any change drops them. */
export function clauseRow(
  bench: Workbench,
  { of, least, most, say: _, ...scope }: Clause,
  set: (clause: Clause) => void,
  remove?: () => void,
): HTMLElement {
  const now = { of, bound: least === undefined ? 'most' : 'least', amount: least ?? most ?? 0, scope };
  function change(changes: Partial<typeof now>): void {
    Object.assign(now, changes);
    set({ of: now.of, [now.bound]: now.amount, ...now.scope });
  }

  const finest = MEASURES[of].scope;
  const bands = Object.fromEntries(perBand(bench.setup, (band) => [`band ${band}`, `Band ${band}`]));
  const places = {
    ...(of !== 'joined' && { all: 'Anywhere', ...bands }),
    ...(finest === 'cells' && { marked: 'Marked cells' }),
  };
  const place = 'column' in scope ? 'marked' : 'band' in scope ? `band ${scope.band}` : 'all';
  function moveTo(name: string): void {
    const band = Object.keys(bands).indexOf(name);
    change({ scope: name === 'marked' ? { band: 0, column: 0 } : band < 0 ? {} : { band } });
  }
  const mark = button('Mark', () => {
    bench.brush = (from, to) => change({ scope: scopeOf(of, bench.setup.shape.columns, from, to) });
    bench.say(
      of === 'joined'
        ? 'Drag on the board from one end to the other.'
        : 'Click a cell, or drag along a band.',
    );
  });
  return el(
    'div',
    { class: 'clause' },
    fieldRow(
      choiceField<string>('Measure', of, MEASURE_NAMES, (name) =>
        change({ of: name as MeasureName, scope: name === 'joined' ? FIRST_ENDS : {} }),
      ),
      remove !== undefined && iconButton('trash', 'Remove', remove),
    ),
    fieldRow(
      choiceField<string>('Bound', now.bound, BOUNDS, (bound) => change({ bound })),
      numberField('Amount', now.amount, [0, 1e9, 'any'], (amount) => change({ amount })),
    ),
    fieldRow(finest !== 'none' && choiceField('Where', place, places, moveTo), place === 'marked' && mark),
  );
}
