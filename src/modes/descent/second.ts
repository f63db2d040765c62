import type { Shape } from '../../../components/geometry.ts';
import type { DescentEdition, Hardship, Stage } from './edition.ts';
import calendar from './second-daily.json';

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

export const SECOND_DESCENT: DescentEdition = {
  stages: STAGES,
  hardships: HARDSHIPS,
  offers: DESCENT_OFFERS,
  calendar,
};
