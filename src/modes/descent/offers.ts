import { drawBelow, streamFrom } from '../../../components/random.ts';

/** Quirks to choose from at each fall. */
export const OFFERED = 3;

/** `count` different items, chosen by `text`. */
export function dealFrom<T>(text: string, items: readonly T[], count: number): T[] {
  const stream = streamFrom(text);
  const left = [...items];
  const dealt: T[] = [];
  while (dealt.length < count && left.length > 0)
    dealt.push(...left.splice(drawBelow(stream, left.length), 1));
  return dealt;
}
