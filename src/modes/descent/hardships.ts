import type { Ruleset } from '../../../components/ruleset.ts';

/** What makes a deep tunnel harder in kind: a few dials turned for the whole of it. */
export interface Hardship {
  readonly name: string;
  readonly law: string;
  turn(usual: Ruleset): Partial<Ruleset>;
}

export const HARDSHIPS: readonly Hardship[] = [
  {
    name: 'Drought',
    law: 'A quarter less rain.',
    turn: ({ hazeGathers }) => ({ hazeGathers: hazeGathers * 0.75 }),
  },
  {
    name: 'Gale',
    law: 'The bands start out spinning, and are slow to settle.',
    turn: ({ openingSpin, friction }) => ({ openingSpin: openingSpin + 0.4, friction: friction * 0.7 }),
  },
  {
    name: 'Vigil',
    law: 'Eyes open twice as soon.',
    turn: ({ stillTicks, eyeInterval }) => ({ stillTicks: stillTicks / 2, eyeInterval: eyeInterval / 2 }),
  },
  {
    name: 'Squall',
    law: 'Storms spin their bands half as hard again.',
    turn: ({ vortexSpin }) => ({ vortexSpin: vortexSpin * 1.5 }),
  },
  {
    name: 'Fermata',
    law: 'The hold is a quarter longer.',
    turn: ({ holdTicks }) => ({ holdTicks: holdTicks * 1.25 }),
  },
  {
    name: 'Guttering',
    law: 'Storms burn out a fifth sooner.',
    turn: ({ vortexSpends }) => ({ vortexSpends: vortexSpends * 1.25 }),
  },
];
