import { button, el } from '../dom.ts';
import type { Offer, Page } from '../page.ts';

/** The offers that now stand in one place, as buttons. */
export function offerButtons(page: Page, place: Offer['places'][number]): HTMLButtonElement[] {
  return page.offers.flatMap((offer) => {
    const note = offer.places.includes(place) ? offer.note() : null;
    if (note === null) return [];
    const made = button(el('span', {}, offer.label), () => page.attempt(() => offer.take()));
    if (note) made.append(' ', el('small', {}, note));
    return [made];
  });
}
