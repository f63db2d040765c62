import type { Dial } from './dial.ts';
import { INSTALLED } from './installed-quirks.ts';
import type { DialsOf, Quirk } from './quirk.ts';

// A quirk's dial is named `tidal.period`. A ruleset holds one only if it has been set, so installing a mod changes no
// world's rules.

export type QuirkDialName = `${string}.${string}`;
export type QuirkSettings = { readonly [name: QuirkDialName]: number | boolean | undefined };

export function isQuirkDial(name: string): name is QuirkDialName {
  return name.includes('.');
}

/** The dials of every installed quirk. */
export function quirkDials(): Record<QuirkDialName, Dial> {
  return Object.fromEntries(
    [...INSTALLED.values()].flatMap(({ quirk: { name, dials = {} } }) =>
      Object.entries(dials).map(([key, dial]) => [`${name}.${key}`, dial]),
    ),
  );
}

/** The quirks' dials that a ruleset sets, in order of name. */
export function quirkSettingsIn(rules: object): QuirkSettings {
  const names = Object.keys(rules).filter(isQuirkDial).sort();
  return Object.fromEntries(names.map((name) => [name, (rules as QuirkSettings)[name]]));
}

/** What a quirk's own dials read under these rules. */
export function dialsOf({ name, dials = {} }: Pick<Quirk, 'name' | 'dials'>, rules: object): DialsOf {
  return Object.fromEntries(
    Object.entries(dials).map(([key, dial]) => [
      key,
      (rules as QuirkSettings)[`${name}.${key}`] ?? dial.standard,
    ]),
  );
}
