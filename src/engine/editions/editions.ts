import { type QuirkSettings, quirkSettingsIn } from '../../../components/quirk-dials.ts';
import { DIALS, type Ruleset } from '../../../components/ruleset.ts';
import { CLASSIC_EDITION } from './classic.ts';
import { SECOND_EDITION } from './second.ts';
import { THIRD_EDITION } from './third.ts';

export const EDITIONS = { 1: CLASSIC_EDITION, 2: SECOND_EDITION, 3: THIRD_EDITION };

export type Edition = keyof typeof EDITIONS;

export const EDITION_NUMBERS = Object.keys(EDITIONS).map(Number) as Edition[];

/** What a stored file or a link means if it names no edition. */
export const CLASSIC: Edition = 1;
/** What every new game is dealt. */
export const LATEST: Edition = 3;

/** The dials that differ from an edition's: what a rules file would say. */
export function changedRules(rules: Ruleset, edition: Edition = CLASSIC): Partial<Ruleset> & QuirkSettings {
  const usual: Ruleset = EDITIONS[edition].rules;
  const names = Object.keys(DIALS) as (keyof Ruleset)[];
  const changed = names.filter((name) => rules[name] !== usual[name]).map((name) => [name, rules[name]]);
  return { ...Object.fromEntries(changed), ...quirkSettingsIn(rules) };
}

export const EDITION_NAMES = Object.fromEntries(
  Object.entries(EDITIONS).map(([number, { name }]) => [number, name]),
);
