/** Rules are written in decimals and run in binary, where 0.7 − 0.1 − 0.1 falls short of 0.5. */
const ROUNDING = 1e-9;

/** `value >= threshold`, as decimal arithmetic would have it. */
export function reaches(value: number, threshold: number): boolean {
  return value >= threshold - ROUNDING;
}
