import type { Shape } from '../../../components/geometry.ts';

/** What every Descent has at one depth. The seed decides the rest. */
export interface Stage {
  readonly shape: Shape;
  /** Ticks from the fall into it until its light fails. */
  readonly lightTicks: number;
  /** Bands that have a quirk of their own. */
  readonly quirks: number;
  readonly hardships: number;
  /** Cells that each voice needs beyond the usual. */
  readonly longerVoices: number;
  /** Thread that weaving costs beyond the usual. Picks stack, and without this they would soon buy anything. */
  readonly dearerWeave: number;
  /** How long a storm lasts, as a share of the usual. */
  readonly stormLife: number;
}

const shape = (bands: number, columns: number, torsion: number): Shape => ({ bands, columns, torsion });

// biome-ignore format: a table
export const STAGES: readonly Stage[] = [
  { shape: shape(4, 24, 3), lightTicks: 1200, quirks: 0, hardships: 0, longerVoices: 0, dearerWeave: 0, stormLife: 1 },
  { shape: shape(5, 32, 5), lightTicks: 800, quirks: 1, hardships: 0, longerVoices: 0, dearerWeave: 0, stormLife: 1 },
  { shape: shape(7, 48, 3), lightTicks: 520, quirks: 2, hardships: 1, longerVoices: 0, dearerWeave: 1, stormLife: 1 },
  { shape: shape(9, 56, 2), lightTicks: 700, quirks: 3, hardships: 1, longerVoices: 2, dearerWeave: 2, stormLife: 0.8 },
  { shape: shape(10, 64, 6), lightTicks: 820, quirks: 3, hardships: 2, longerVoices: 3, dearerWeave: 3, stormLife: 0.7 },
  { shape: shape(11, 64, 4), lightTicks: 880, quirks: 4, hardships: 2, longerVoices: 4, dearerWeave: 5, stormLife: 0.6 },
];

/** The shape of the tunnel that so many picks lead to. */
export function shapeAfter(picks: number): Shape {
  return STAGES[Math.min(picks, STAGES.length - 1)].shape;
}
