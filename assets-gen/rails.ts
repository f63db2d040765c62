import { fraction, offWhole, rise } from './curves.ts';
import { HEM, paint, TALL, type Tile } from './tile.ts';

// The border between two bands, where no link crosses it. Its shape says what its slip would do to one.

export const Rail = { Still: 0, Strained: 1, Grinding: 2 } as const;
export type Rail = (typeof Rail)[keyof typeof Rail];

/** The tone of a rail, `along` a cell the way that the inner band slips, and `down` of the way through the hem. */
type Profile = (along: number, down: number) => number;

/** One quiet line over a drop. */
function still(_along: number, down: number): number {
  return Math.max(0.78 * rise(0.24, 0.04, Math.abs(down - 0.25)), 0.2 * rise(1, 0.2, down));
}

/** Darts, which point the way of the slip. */
function strained(along: number, down: number): number {
  const dart = fraction(2 * along + 0.55 * Math.abs(down - 0.5));
  return (
    rise(0.03, 0.14, dart) *
    rise(0.66, 0.56, dart) *
    rise(0.5, 0.36, Math.abs(down - 0.5)) *
    (0.55 + 0.7 * dart)
  );
}

/** Two saws, white-hot where their teeth meet. */
function grinding(along: number, down: number): number {
  const tooth = fraction(3 * along);
  const edge = 0.12 + 0.76 * Math.min(tooth / 0.8, (1 - tooth) / 0.2);
  return 0.42 + 0.58 * rise(0.3, 0.04, Math.abs(down - edge));
}

const PROFILES: readonly Profile[] = [still, strained, grinding];

/** `way` is 1 if the inner band slips clockwise. At rest, the `seam` of the loop is a string of pearls. */
export function paintRail(tile: Tile, rail: Rail, way: number, seam: number): void {
  paint(tile, (x, y) => {
    // The tile's smaller copies blur in what lies just above the hem.
    const down = Math.max(0, (y - HEM) / (TALL - HEM));
    if (!seam || rail !== Rail.Still) return PROFILES[rail](way * x, down);
    return Math.max(0.25, rise(1.15, 0.75, Math.hypot(2.6 * offWhole(4 * x + 0.5), 2 * down - 1)));
  });
}
