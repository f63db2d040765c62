import { DIALS, type Ruleset, STANDARD_RULES } from './ruleset.ts';

/** An edition is only a named set of dial values. Links name one, so its values are frozen once released. */
export const EDITIONS = {
  1: { name: 'Classic', rules: STANDARD_RULES },
  2: {
    name: 'Second edition',
    rules: Object.freeze({
      ...STANDARD_RULES,
      // Spin
      fineShoves: true,
      friction: 0.12,
      wear: 0.035,
      // Thread
      wholeArcs: true,
      resonance: 1,
      ringYield: 2,
      weaveCost: 5,
      catchCost: 5,
      wovenCharge: 0.4,
      // Weather
      thirst: 0.03,
      driestAir: 0.45,
      torrentCharge: 0.35,
      settleShear: 1.2,
      longerWins: true,
      dissolutionTicks: 15,
      // Storms
      fullCharge: 0.9,
      glareWarms: 0.03,
      vortexSpends: 0.02,
      // Eyes
      stillTicks: 30,
      multiplyTicks: 20,
      eyeInterval: 50,
      eyesSeekWeave: true,
      // The opening
      variedOpenings: true,
      wetSide: 0.75,
      openingArc: 14,
      openingThread: 50,
      // Classic's flood and fray, switched off
      floodCharge: 400,
      fray: 0,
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
