import { BadInput, quoted } from './bad-input.ts';
import type { Dial } from './dial.ts';
import { withinLaps } from './laps.ts';
import { lineOfFault } from './mod-scripts.ts';
import type { DialsOf, Quirk } from './quirk.ts';
import { dialsOf } from './quirk-dials.ts';
import { LAW_DIALS, type Laws } from './ruleset.ts';

/** The laws with one quirk's changes applied. Its own dials are read from `rules`. */
export function bend(laws: Laws, quirk: Quirk, rules = laws): Laws {
  return lawsFrom({ ...laws, ...bentBy(laws, quirk, rules) });
}

/**
 * Copies only the laws. It goes key by key, because a spread gives each copy its own V8 hidden class, which slows
 * ticks. The copy is frozen: a save would not keep a change to it.
 */
export function lawsFrom(laws: Laws): Laws {
  return Object.freeze(
    Object.fromEntries(Object.keys(LAW_DIALS).map((name) => [name, laws[name as keyof Laws]])),
  ) as Laws;
}

/** Only the laws that the quirk changes, with their new values. */
export function bentBy(laws: Laws, quirk: Quirk, rules = laws): Partial<Laws> {
  const dials = dialsOf(quirk, rules);
  const bends = Object.entries(quirk.bends ?? {}) as [keyof Laws, unknown][];
  return Object.fromEntries(
    bends.map(([name, how]) => {
      const fail = (fault: string): never => {
        throw new BadInput(
          `the quirk ${quoted(quirk.name)}, where ${name} is ${laws[name]}: "${name}" ${fault}`,
        );
      };
      return [name, heldTo(LAW_DIALS[name], applied(how, laws[name], dials, fail), fail)];
    }),
  );
}

type Fail = (fault: string) => never;

/** The value that a bend makes of `usual`. */
export function applied(
  how: unknown,
  usual: number | boolean,
  dials: DialsOf,
  fail: (fault: string) => unknown,
): unknown {
  try {
    return typeof how === 'function' ? withinLaps(() => how(usual, dials)) : how;
  } catch (error) {
    const line = lineOfFault(error)?.[1];
    return fail(`throws ${quoted(String(error))}${line ? ` at line ${line}` : ''}`);
  }
}

/** Checks a bent value's type and clamps it to its dial's range, since the systems are safe only within that. */
function heldTo(dial: Dial, value: unknown, fail: Fail): number | boolean {
  if (value === undefined) return fail('is missing');
  if (dial.kind === 'switch')
    return typeof value === 'boolean' ? value : fail(`must be true or false, not ${value}`);
  if (typeof value !== 'number' || Number.isNaN(value)) return fail(`must be a number, not ${value}`);
  return Math.max(dial.min, Math.min(dial.max, dial.kind === 'count' ? Math.round(value) : value));
}
