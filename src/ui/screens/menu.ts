import './screens.css';
import { effect } from '@preact/signals';
import { isBetweenWorlds, isOver } from '../../engine/run/run.ts';
import { confirmed, openDialog } from '../dialog.ts';
import { el, topDialog } from '../dom.ts';
import { switchFor } from '../hud/switches.ts';
import type { Page } from '../page.ts';
import { offerButtons } from './offers.ts';
import { openSettings } from './settings-screen.ts';
import { mountWorlds, seedBox } from './worlds.ts';

/** The Lab needs a desk's width. */
const LAB = { address: '?lab=1#seed=octave&edition=2', width: 800 };

/** Adds the ways to start a game, and to leave one. Other features add their own offers. */
export function mountMenu(page: Page): void {
  const { session } = page;
  const always = (): string => '';
  const inPlay = (): string | null =>
    session.kind === 'scored' && !isOver(session.run) && !isBetweenWorlds(session.run) ? '' : null;
  page.on('menu', () => openMenu(page));
  mountWorlds(page);
  page.offers.push(
    {
      label: 'Garden',
      icon: 'garden',
      places: ['play'],
      note: always,
      take: () => page.go({ to: 'garden' }),
    },
    { label: 'Give up', places: ['run'], note: inPlay, take: () => giveUp(page, false) },
    { label: 'Start again', places: ['run'], note: inPlay, take: () => giveUp(page, true) },
    { label: 'Help', places: ['more'], note: always, take: () => page.ask('help') },
    {
      label: 'Lab',
      places: ['more'],
      step: 100,
      note: () => (innerWidth < LAB.width ? null : ''),
      take: () => location.assign(LAB.address),
    },
    { label: 'Settings', places: ['more'], note: always, take: () => openSettings(page) },
  );
}

/** The start screen, which is also the menu during a run. */
export function openMenu(page: Page): void {
  if (topDialog()) return;
  const ways = el('div', { class: 'ways' });
  const beside = el('div', { class: 'lesser' });
  // The offers read signals, so they follow a restore or another tab.
  const stopFollowing = effect(() => {
    const [main, other] = [
      [...offerButtons(page, 'first'), ...offerButtons(page, 'path')],
      offerButtons(page, 'play'),
    ];
    const lit = main.find((way) => !way.hasAttribute('data-done')) ?? main.at(-1) ?? other[0];
    lit.classList.add('first');
    lit.autofocus = true;
    for (const [list, buttons] of [
      [ways, main],
      [beside, other],
    ] as const) {
      if (list.innerHTML !== buttons.map(({ outerHTML }) => outerHTML).join(''))
        list.replaceChildren(...buttons);
    }
  });
  const dialog = openDialog(
    page,
    'OCTAVE',
    'menu',
    ways,
    el(
      'div',
      { class: 'beside' },
      el('div', { class: 'lesser' }, ...offerButtons(page, 'run')),
      el('h3', {}, 'More ways to play'),
      beside,
      seedBox(page),
    ),
    el(
      'div',
      { class: 'lesser foot' },
      ...offerButtons(page, 'more'),
      el('div', { class: 'row' }, switchFor(page, 'calm'), switchFor(page, 'sound')),
    ),
  );
  dialog.addEventListener('close', stopFollowing);
  // Behind the start screen there is no game to go back to.
  dialog.addEventListener('close', () => page.session.kind === 'backdrop' && openMenu(page));
}

async function giveUp(page: Page, again: boolean): Promise<void> {
  const [question, yes] = again
    ? ['Give up this run, and start its world again?', 'Start again']
    : ['Give up this run for good?', 'Give up'];
  if (!(await confirmed(page, question, yes, 'Keep playing'))) return;
  topDialog()?.close();
  page.session.play(['resign']);
  if (again) page.go({ to: 'world', setup: page.session.run.setup });
}
