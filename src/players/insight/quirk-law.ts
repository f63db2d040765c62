import type { Quirk } from '../../../components/quirk.ts';
import type { World } from '../../../components/world.ts';

/** What the founding quirks' bends come to where bands are turned, if that is not what their own `law` says. */
const TURNED: Record<string, string> = {
  heavy: 'It turns at half pace.',
  slick: 'It turns at double pace.',
  retrograde: 'It takes three times as long to turn clockwise.',
  inverted: 'Rain climbs here, so no fall gets past it.',
  devout: 'Eyes guard it first, and open after half the stillness.',
};

/** A quirk's law in one line, as it works in this world. */
export function lawOf({ rules }: Pick<World, 'rules'>, { name, law }: Quirk): string {
  return rules.turns && Object.hasOwn(TURNED, name) ? TURNED[name] : law;
}
