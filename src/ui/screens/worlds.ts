import type { Edition } from '../../engine/editions/editions.ts';
import { type Setup, setupFrom } from '../../engine/setup/setup.ts';
import { dailyWorld, dealWorld } from '../deal.ts';
import { button, el } from '../dom.ts';
import { modded } from '../mods.ts';
import type { Page } from '../page.ts';

const shaped = (bands: number, columns: number) =>
  ({ edition: 2, shape: { bands, columns, torsion: 3 } }) as const;

/** The kinds of single world that the menu deals. */
const KINDS = {
  '4 bands': shaped(4, 24),
  '5 bands': shaped(5, 32),
  '7 bands': shaped(7, 48),
  '9 bands': shaped(9, 48),
  '11 bands': shaped(11, 48),
  Classic: { edition: 1 },
  'Classic, short': { edition: 1, voices: false },
} as const;
type KindName = keyof typeof KINDS;

/** What the list beside the seed box says. It holds for this visit. */
let chosen: KindName = '7 bands';

function worldOf(kind: KindName, seed: string): Setup {
  const { voices = true, ...frame }: { edition: Edition; voices?: boolean } = KINDS[kind];
  return setupFrom({ ...frame, seed, rules: { voices } }, 'typed');
}

function deal(page: Page, kind: KindName): void {
  page.go({
    to: 'world',
    setup: modded(dealWorld(page.session.run.setup, KINDS[kind])),
  });
}

/** Offers single worlds: a new one, today's, and one under the Classic rules. */
export function mountWorlds(page: Page): void {
  const note = (): string => '';
  page.offers.push(
    { label: 'New world', icon: 'world', places: ['play', 'ending'], note, take: () => deal(page, chosen) },
    {
      label: 'Daily world',
      icon: 'daily',
      places: ['play'],
      note,
      take: () => page.go({ to: 'world', setup: dailyWorld() }),
    },
    { label: 'Classic', icon: 'tunnel', places: ['play'], note, take: () => deal(page, 'Classic') },
  );
}

/** No form, because a sandboxed frame may forbid submitting one. */
export function seedBox(page: Page): HTMLElement {
  const input = el('input', {
    type: 'text',
    'aria-label': 'Seed',
    placeholder: 'Any seed',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    enterkeyhint: 'go',
    onkeydown(event: KeyboardEvent) {
      if (event.key !== 'Enter' || event.isComposing) return;
      event.preventDefault();
      go();
    },
  });
  const kinds: HTMLSelectElement = el(
    'select',
    {
      'aria-label': 'Shape',
      title: 'For a new world or a typed seed',
      onchange: () => (chosen = kinds.value as KindName),
    },
    ...Object.keys(KINDS).map((name) => el('option', { selected: name === chosen }, name)),
  );
  function go(): void {
    page.attempt(() => {
      if (input.value.trim() === '') return deal(page, chosen);
      page.go({ to: 'world', setup: modded(worldOf(chosen, input.value)) });
    });
  }
  return el('div', { class: 'row seed' }, kinds, input, button('Go', go));
}
