import { button, el } from '../dom.ts';
import { type IconName, icon } from '../icons.ts';
import type { Page } from '../page.ts';

/** The menu's groups, in the order that it shows them; and the score at an ending. */
export type OfferPlace = 'first' | 'path' | 'play' | 'run' | 'more' | 'ending';

/** A button that a feature adds to the menu, or to the score at an ending. */
export interface Offer {
  readonly label: string;
  readonly places: readonly OfferPlace[];
  readonly icon?: IconName;
  /** One short line under the label, on the path. */
  readonly about?: string;
  /** Where it comes in its group: lowest first, and those without one last. */
  readonly step?: number;
  /** The menu lights the first step of the path that is not done. */
  done?(): boolean;
  /** A few words beside the label, or null while the offer does not stand. */
  note(): string | null;
  take(): void | Promise<void>;
}

const LAST_STEP = 99;

/** The offers that now stand in one place, as buttons. */
export function offerButtons(page: Page, place: OfferPlace): HTMLButtonElement[] {
  return page.offers
    .filter(({ places }) => places.includes(place))
    .sort((a, b) => (a.step ?? LAST_STEP) - (b.step ?? LAST_STEP))
    .flatMap((offer) => {
      const note = offer.note();
      if (note === null) return [];
      const done = offer.done?.() ?? false;
      const made = button(el('span', {}, offer.label), () => page.attempt(() => offer.take()), {
        class: 'offer',
        'data-done': done,
        // The note is a description, so that the button's name stays the same from day to day.
        'aria-description': [note, offer.about].filter(Boolean).join('. ') || undefined,
      });
      if (offer.icon) made.prepend(icon(done ? 'check' : offer.icon));
      if (note) made.append(' ', el('small', { 'aria-hidden': 'true' }, note));
      if (offer.about && place === 'path')
        made.append(el('small', { class: 'about', 'aria-hidden': 'true' }, offer.about));
      return [made];
    });
}
