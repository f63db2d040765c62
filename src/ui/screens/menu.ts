import './screens.css';
import { isOver } from '../../run/run.ts';
import { setupFrom } from '../../setup/setup.ts';
import { dailyWorld, dealWorld } from '../deal.ts';
import { confirmed, openDialog } from '../dialog.ts';
import { el, topDialog } from '../dom.ts';
import { switchFor } from '../hud/switches.ts';
import type { Page } from '../page.ts';
import { offerButtons } from './offers.ts';
import { openSettings } from './settings-screen.ts';

/** Adds the ways to start a game, and to leave one. Other features add their own offers. */
export function mountMenu(page: Page): void {
  const { session } = page;
  const always = (): string => '';
  const inPlay = (): string | null => (session.playable && !isOver(session.run) ? '' : null);
  page.on('menu', () => openMenu(page));
  page.offers.push(
    {
      label: 'New world',
      places: ['play', 'ending'],
      note: always,
      take: () => page.go({ to: 'world', setup: dealWorld(session.run.setup) }),
    },
    {
      label: 'Daily world',
      places: ['play'],
      note: () => new Date().toISOString().slice(0, 10),
      take: () => page.go({ to: 'world', setup: dailyWorld() }),
    },
    {
      label: 'Short game',
      places: ['play'],
      note: () => 'easier goal',
      take: () => page.go({ to: 'world', setup: dealWorld(session.run.setup, false) }),
    },
    { label: 'Garden', places: ['play'], note: () => 'watch', take: () => page.go({ to: 'garden' }) },
    {
      label: 'Give up',
      places: ['run'],
      note: () => (session.kind === 'scored' ? inPlay() : null),
      take: () => giveUp(page),
    },
    { label: 'Help', places: ['more'], note: always, take: () => page.ask('help') },
    { label: 'Settings', places: ['more'], note: always, take: () => openSettings(page) },
  );
}

/** The start screen, which is also the menu during a run. */
export function openMenu(page: Page): void {
  if (topDialog()) return;
  const first = offerButtons(page, 'first');
  const ways = [...first, ...offerButtons(page, 'play')];
  ways[0].classList.add('first');
  ways[0].autofocus = true;
  const dialog = openDialog(
    page,
    'OCTAVE',
    'menu',
    el('div', { class: 'ways' }, ...ways),
    seedForm(page),
    el('div', { class: 'lesser' }, ...offerButtons(page, 'run')),
    el('div', { class: 'lesser' }, ...offerButtons(page, 'more')),
    el('div', { class: 'lesser' }, switchFor(page, 'calm', 'Calm'), switchFor(page, 'sound', 'Sound')),
  );
  // Behind the start screen there is no game to go back to.
  dialog.addEventListener('close', () => page.session.kind === 'backdrop' && openMenu(page));
}

function seedForm(page: Page): HTMLElement {
  const input = el('input', {
    type: 'text',
    'aria-label': 'Seed',
    placeholder: 'or type any seed',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  function onsubmit(event: Event): void {
    event.preventDefault();
    page.attempt(() => page.go({ to: 'world', setup: setupFrom({ seed: input.value }, 'typed') }));
  }
  return el('form', { class: 'row', onsubmit }, input, el('button', { type: 'submit' }, 'Go'));
}

async function giveUp(page: Page): Promise<void> {
  if (!(await confirmed(page, 'Give up this run for good?', 'Give up', 'Keep playing'))) return;
  topDialog()?.close();
  page.session.play(['resign']);
}
