import type { Quirk } from '../../../components/quirk.ts';
import type { World } from '../../../components/world.ts';

/** What the older quirks come to where bands are turned, if that is not what their own `law` says. */
const TURNED: Record<string, string> = {
  heavy: 'It turns at half pace.',
  slick: 'It turns at double pace.',
  retrograde: 'It takes three times as long to turn clockwise.',
  inverted: 'Rain climbs here, so no fall gets past it.',
  brittle: 'Torrent tears it sooner, and its voices pay double.',
  dark: 'Its patterns show only in the Lens’s own ice.',
  terse: 'A voice here needs only 4 cells, but it earns no thread.',
  ivy: 'Its longest run grows a free cell every 4 ticks, from 3 cells up to 12, but weaving here costs 1 more.',
  devout: 'Eyes favour it: if no band is turned, one opens here twice as soon.',
};

/** A quirk's law in one line, as it works in this world. */
export function lawOf({ rules }: Pick<World, 'rules'>, { name, law }: Quirk): string {
  return rules.turns && Object.hasOwn(TURNED, name) ? TURNED[name] : law;
}
