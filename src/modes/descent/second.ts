import type { Shape } from '../../../components/geometry.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import { cycling } from '../../engine/editions/calendar.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import type { DescentEdition, Trait, Tunnel } from './edition.ts';
import { dealFrom, ownQuirks } from './offers.ts';
import days from './second-daily.json';

/** What every Descent has at one depth. The seed decides the rest. */
interface Stage {
  readonly shape: Shape;
  readonly lightTicks: number;
  /** Bands that have a quirk of their own. */
  readonly quirks: number;
  readonly hardships: number;
  /** Cells that each voice needs beyond the usual. */
  readonly longerVoices: number;
  /** Thread that weaving costs beyond the usual. Picks stack, and without this they would soon buy anything. */
  readonly dearerWeave: number;
  /** How long a vortex lasts, as a share of the usual. */
  readonly vortexLife: number;
}

/** A few dials turned for the whole of a tunnel. No two turn the same dial. */
interface Hardship extends Trait {
  turn(usual: Ruleset): Partial<Ruleset>;
}

const shape = (bands: number, columns: number, torsion: number): Shape => ({ bands, columns, torsion });

// biome-ignore format: a table
const STAGES: readonly Stage[] = [
  { shape: shape(4, 24, 3), lightTicks: 1200, quirks: 0, hardships: 0, longerVoices: 0, dearerWeave: 0, vortexLife: 1 },
  { shape: shape(5, 32, 5), lightTicks: 800, quirks: 1, hardships: 0, longerVoices: 0, dearerWeave: 0, vortexLife: 1 },
  { shape: shape(7, 48, 3), lightTicks: 520, quirks: 2, hardships: 1, longerVoices: 0, dearerWeave: 1, vortexLife: 1 },
  { shape: shape(9, 56, 2), lightTicks: 700, quirks: 3, hardships: 1, longerVoices: 2, dearerWeave: 2, vortexLife: 0.8 },
  { shape: shape(10, 64, 6), lightTicks: 820, quirks: 3, hardships: 2, longerVoices: 3, dearerWeave: 3, vortexLife: 0.7 },
  { shape: shape(11, 64, 4), lightTicks: 880, quirks: 4, hardships: 2, longerVoices: 4, dearerWeave: 5, vortexLife: 0.6 },
];

const HARDSHIPS: readonly Hardship[] = [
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

/** The second edition's offers. The library exports them under this name. */
export const DESCENT_OFFERS: readonly string[] = [
  'dynamo',
  'gilded',
  'gossamer',
  'grounded',
  'hearth',
  'ivy',
  'kindled',
  'monsoon',
  'supple',
  'terse',
  'tithe',
  'wellspring',
];

function tunnelAt(setup: Setup, depth: number): Tunnel {
  const { shape, lightTicks, quirks, hardships, longerVoices, dearerWeave, vortexLife } = STAGES[depth];
  const { rules } = setup;
  const seed = `${setup.seed} / ${depth + 1}`;
  // One deal serves the whole run, so no hardship comes twice.
  const met = STAGES.slice(0, depth).reduce((sum, stage) => sum + stage.hardships, 0);
  const traits = dealFrom(`hardships of ${setup.seed}`, HARDSHIPS, met + hardships).slice(met);
  const hard: Partial<Ruleset> = Object.assign({}, ...traits.map(({ turn }) => turn(rules)));
  const dials = {
    ...hard,
    voiceLength: rules.voiceLength + longerVoices,
    weaveCost: rules.weaveCost + dearerWeave,
    catchCost: rules.catchCost + dearerWeave,
    vortexSpends: (hard.vortexSpends ?? rules.vortexSpends) / vortexLife,
  };
  return { seed, dials, quirks: ownQuirks(setup, seed, quirks, shape), traits, light: lightTicks };
}

export const SECOND_DESCENT: DescentEdition = {
  shapes: STAGES.map((stage) => stage.shape),
  ways: 1,
  offers: DESCENT_OFFERS,
  lit: false,
  daily: cycling('2026-12-26', days),
  tunnelsAt: (setup, depth) => [tunnelAt(setup, depth)],
  carry({ Tunnel, rules }, to) {
    to.Tunnel.thread += Math.min(rules.openingThread, Math.floor(Tunnel.thread / 2));
  },
};
