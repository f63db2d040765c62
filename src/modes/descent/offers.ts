import { type Laid, laidIn } from '../../../components/band-quirks.ts';
import { bend } from '../../../components/bend.ts';
import type { Shape } from '../../../components/geometry.ts';
import { drawBelow, streamFrom } from '../../../components/random.ts';
import { quirkNamed } from '../../engine/quirks/installed.ts';
import { dealQuirks } from '../../engine/setup/pool.ts';
import type { Setup } from '../../engine/setup/setup.ts';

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

/** The quirks that a tunnel's seed gives it. None makes rain climb, which would keep it from the picks by the seam. */
export function ownQuirks(
  { pool, rules, homemade }: Setup,
  seed: string,
  count: number,
  shape: Shape,
): Laid[] {
  const falling = pool.filter((name) => !bend(rules, quirkNamed(name, homemade)).rainClimbs);
  return laidIn(dealQuirks(seed, falling, count, shape));
}
