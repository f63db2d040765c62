import { DIALS, type Ruleset, STANDARD_RULES } from './ruleset.ts';

/** An edition is only a named set of dial values. Links name one, so its values are frozen once released. */
export const EDITIONS = {
  1: { name: 'Classic', rules: STANDARD_RULES },
  2: {
    name: 'Second edition',
    rules: Object.freeze({
      ...STANDARD_RULES,
      fineShoves: true,
      thirst: 0.012,
      driestAir: 0.5,
      arcYield: 2,
      openingThread: 40,
      friction: 0.12,
      vortexSpends: 0.02,
    }),
  },
} satisfies Record<number, { name: string; rules: Ruleset }>;

export type Edition = keyof typeof EDITIONS;

/** What a setup, command or link means if it names no edition. */
export const CLASSIC: Edition = 1;
/** What the page deals. */
export const LATEST: Edition = 2;

/** The dials that differ from an edition's: what a rules file would say. */
export function changedRules(rules: Ruleset, edition: Edition = CLASSIC): Partial<Ruleset> {
  const usual: Ruleset = EDITIONS[edition].rules;
  const names = Object.keys(DIALS) as (keyof Ruleset)[];
  return Object.fromEntries(
    names.filter((name) => rules[name] !== usual[name]).map((name) => [name, rules[name]]),
  );
}
