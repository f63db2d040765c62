/** Null if there are no values. */
export function median(values: readonly number[]): number | null {
  if (values.length === 0) return null;
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

const Z_95 = 1.96;

/** Wilson's 95% interval for a rate. Unlike the usual one, it is still wide at no wins and at all. */
export function rateInterval(wins: number, games: number): [low: number, high: number] {
  const square = Z_95 * Z_95;
  const centre = (wins + square / 2) / (games + square);
  const half = (Z_95 * Math.sqrt((wins * (games - wins)) / games + square / 4)) / (games + square);
  return [wins === 0 ? 0 : centre - half, wins === games ? 1 : centre + half];
}

/** The standard error of the values' mean. Null for one value, which has no spread. */
export function standardError(values: readonly number[]): number | null {
  if (values.length < 2) return null;
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
}
