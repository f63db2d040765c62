import { button, el, setAttribute } from '../dom.ts';
import { openHelp } from '../help/help.ts';
import type { Page } from '../page.ts';

/** A button that shows a setting and turns it over. */
export function switchFor({ settings }: Page, name: 'calm' | 'sound', label: string): HTMLButtonElement {
  const toggle = button(label, () => settings.set({ [name]: !settings.values[name] }), { class: 'switch' });
  const stop = settings.follow((values) => setAttribute(toggle, 'aria-pressed', values[name]));
  // One made for a dialog goes when the dialog does.
  queueMicrotask(() => toggle.closest('dialog')?.addEventListener('close', stop));
  return toggle;
}

/** Calm, sound, help and the menu: always in sight. */
export function mountSwitches(page: Page): void {
  page.on('help', () => openHelp(page));
  page.switches.append(
    el(
      'nav',
      { class: 'panel row', 'aria-label': 'Game' },
      switchFor(page, 'calm', 'Calm'),
      switchFor(page, 'sound', 'Sound'),
      button('Help', () => page.ask('help')),
      button('Menu', () => page.ask('menu'), { class: 'menu-button' }),
    ),
  );
}
