import type { Shape } from '../../components/geometry.ts';

/** What every Descent has at one depth. The seed decides the rest. */
export interface Stage {
  readonly shape: Shape;
  /** Ticks from the fall into it until its light fails. */
  readonly lightTicks: number;
  /** Bands that have a quirk of their own. */
  readonly quirkCount: number;
  readonly hardships: number;
}

export const STAGES: readonly Stage[] = [
  { shape: { bands: 4, columns: 24, torsion: 3 }, lightTicks: 1200, quirkCount: 0, hardships: 0 },
  { shape: { bands: 5, columns: 32, torsion: 5 }, lightTicks: 1100, quirkCount: 1, hardships: 0 },
  { shape: { bands: 7, columns: 48, torsion: 3 }, lightTicks: 1200, quirkCount: 2, hardships: 1 },
  { shape: { bands: 9, columns: 48, torsion: 2 }, lightTicks: 1300, quirkCount: 3, hardships: 1 },
  { shape: { bands: 11, columns: 48, torsion: 4 }, lightTicks: 1400, quirkCount: 3, hardships: 2 },
];

/** The shape of the tunnel that so many picks lead to. */
export function shapeAfter(picks: number): Shape {
  return STAGES[Math.min(picks, STAGES.length - 1)].shape;
}
