import { median as medianOfSome, quantile, sampleStandardDeviation } from 'simple-statistics';

/** NaN if there are no values, so that it fails every comparison with a bar. */
export function median(values: number[]): number {
  return values.length > 0 ? medianOfSome(values) : Number.NaN;
}

/** The ends of the middle half of some values. */
export function quartiles(values: number[]): [low: number, high: number] {
  return [quantile(values, 0.25), quantile(values, 0.75)];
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
export function standardError(values: number[]): number | null {
  return values.length < 2 ? null : sampleStandardDeviation(values) / Math.sqrt(values.length);
}
