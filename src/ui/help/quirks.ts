import { bandsWith, quirksOf } from '../../../components/band-quirks.ts';
import type { Quirk } from '../../../components/quirk.ts';
import { bands, type World } from '../../../components/world.ts';
import { installedQuirks } from '../../engine/quirks/installed.ts';
import { el, table } from '../dom.ts';
import { section } from './parts.ts';

/** This world's quirks with their bands. Every other that is installed is folded away. */
export function quirks(world: World): HTMLElement {
  const here = [...new Set(bands(world).flatMap((band) => quirksOf(world, band)))];
  const others = installedQuirks().filter((quirk) => !here.includes(quirk));
  const nameOf = ({ glyph, name }: Quirk): string => `${glyph} ${name}`;
  return section(
    'Quirks',
    el('p', {}, 'A quirk bends the rules in one band. Its sign stands beside the band’s number.'),
    here.length === 0
      ? el('p', {}, 'This tunnel has none.')
      : table(
          ['Quirk', 'Band', 'Law'],
          here.map((quirk) => [nameOf(quirk), bandsWith(world, quirk).join(', '), quirk.law]),
        ),
    el(
      'details',
      {},
      el('summary', {}, 'The other quirks'),
      table(
        [],
        others.map((quirk) => [nameOf(quirk), quirk.law]),
      ),
    ),
  );
}
