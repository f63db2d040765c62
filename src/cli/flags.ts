import { BadInput, quoted } from '../../components/bad-input.ts';
import { checked } from '../input/checked.ts';
import { installedQuirks } from '../quirks/installed.ts';
import { PoolSchema } from '../setup/pool.ts';

const SEED_RANGE_LIMIT = 100_000;

export function wholeNumber(text: string, flag: string, min: number, max: number): number {
  if (/^\s*\d+\s*$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new BadInput(`${flag} must be a whole number from ${min} to ${max}, not ${quoted(text)}`);
}

/** `1..100`, both ends included. */
export function seedRange(text: string): string[] {
  const [, from, to] = /^\s*(\d{1,15})\s*\.\.\s*(\d{1,15})\s*$/.exec(text)?.map(Number) ?? [];
  if (!(from <= to)) throw new BadInput(`--seeds must be a rising range like 1..100, not ${quoted(text)}`);
  if (to - from >= SEED_RANGE_LIMIT) throw new BadInput(`--seeds takes at most ${SEED_RANGE_LIMIT} seeds`);
  return Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
}

/** `all`, or `heavy,slick`. */
export function poolFrom(text: string): readonly string[] {
  const names = text === 'all' ? installedQuirks().map((quirk) => quirk.name) : text.split(',');
  return checked(PoolSchema, names, '--pool');
}
