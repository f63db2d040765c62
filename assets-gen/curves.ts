export const TAU = 2 * Math.PI;

export function clamp(value: number, low = 0, high = 1): number {
  return Math.min(high, Math.max(low, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Eases from 0 at `from` to 1 at `to`. Either may be the larger. */
export function rise(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from));
  return share * share * (3 - 2 * share);
}

export function fraction(value: number): number {
  return value - Math.floor(value);
}

/** How far `value` is from the nearest whole number, 0–0.5. */
export function offWhole(value: number): number {
  return Math.abs(value - Math.round(value));
}

/** `Math.hypot` is several times slower, and this runs for every texel. */
export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
