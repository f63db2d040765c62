import { BadInput, quoted } from '../../../components/bad-input.ts';

const SEED_LIMIT = 100_000;

export function wholeNumber(text: string, flag: string, min: number, max: number): number {
  if (/^\s*\d+\s*$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new BadInput(`${flag} must be a whole number from ${min} to ${max}, not ${quoted(text)}`);
}

/** Seeds and ranges with commas between: `5`, `1,2,7`, `1..100`, `octave,3..5`. */
export function seedList(text: string): string[] {
  const seeds: string[] = [];
  for (const item of text.split(',').map((each) => each.trim())) {
    if (/^(\d+$|\p{L})/u.test(item) && !item.includes('..')) {
      seeds.push(item);
      continue;
    }
    const [, from, to] = /^(\d{1,15})\s*\.\.\s*(\d{1,15})$/.exec(item)?.map(Number) ?? [];
    if (!(from <= to))
      throw new BadInput(
        `--seeds must be a list like 1,2,7 or a rising range like 1..100, not ${quoted(text)}`,
      );
    if (seeds.length + to - from >= SEED_LIMIT)
      throw new BadInput(`--seeds takes at most ${SEED_LIMIT} seeds`);
    for (let seed = from; seed <= to; seed++) seeds.push(String(seed));
  }
  return seeds;
}
