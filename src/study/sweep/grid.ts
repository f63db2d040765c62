import { BadInput, quoted } from '../../../components/bad-input.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import {
  type DialName,
  type DialValue,
  dialAndText,
  dialOf,
  readingOf,
  valueFrom,
} from '../../engine/input/dial-text.ts';

/** A dial, and the values to try it at. */
export interface Axis {
  readonly dial: DialName;
  readonly values: readonly DialValue[];
}

/** One value for each dial that is swept. */
export type Setting = Partial<Record<DialName, DialValue>>;

/** Reads `friction=0.03..0.08`, which is cut into `steps` values, or a list such as `voices=on,off`. */
export function axisFrom(text: string, steps: number, source: string): Axis {
  const [dial, rest] = dialAndText(text, source);
  const valuesOf = (items: readonly string[]): DialValue[] =>
    items.map((item) => valueFrom(dial, item, source));
  const ends = rest.split('..');
  if (ends.length > 2 || rest.includes('...'))
    throw new BadInput(`${source}: ${quoted(rest)} must be a range like 0.03..0.08, or a list like 1,2,5`);
  if (ends.length === 1 || dialOf(dial).kind === 'switch')
    return { dial, values: [...new Set(valuesOf(rest.split(/,|\.\./)))] };
  const [from, to] = valuesOf(ends) as number[];
  const values = Array.from({ length: steps }, (_, step) =>
    tidy(dial, from + ((to - from) * step) / (steps - 1)),
  );
  return { dial, values: [...new Set(values)] };
}

/** A value that the dial can take, and that reads as it would be typed. */
function tidy(name: DialName, value: number): number {
  return dialOf(name).kind === 'count' ? Math.round(value) : Number(value.toPrecision(10));
}

/** Every combination, with the first axis changing slowest. */
export function settingsOf(axes: readonly Axis[]): Setting[] {
  return axes.reduce<Setting[]>(
    (settings, { dial, values }) =>
      settings.flatMap((setting) => values.map((value) => ({ ...setting, [dial]: value }))),
    [{}],
  );
}

/** The two values that a dial is ranked between: half and double its own, or off and on. */
export function rankingAxis(name: DialName, rules: Ruleset): Axis {
  const dial = dialOf(name);
  if (dial.kind === 'switch') return { dial: name, values: [false, true] };
  const now = Number(readingOf(rules, name));
  // Doubling 0 would change nothing, so use a tenth of the dial's maximum.
  const ends = now === 0 ? [0, Math.max(dial.max / 10, dial.kind === 'count' ? 1 : 0)] : [now / 2, now * 2];
  return { dial: name, values: ends.map((end) => tidy(name, Math.max(dial.min, Math.min(dial.max, end)))) };
}
