import { el, setAttribute } from '../dom.ts';
import { openHelp } from '../help/help.ts';
import { type IconName, iconButton, setIcon } from '../icons.ts';
import { nextView, viewOf } from '../loom/view.ts';
import type { Page } from '../page.ts';

const SWITCHES = {
  calm: { label: 'Calm', on: 'calm', off: 'calm' },
  sound: { label: 'Sound', on: 'sound', off: 'silent' },
  hints: { label: 'Hints', on: 'hints', off: 'hints' },
  table: { label: 'Numbers', on: 'numbers', off: 'numbers' },
} satisfies Record<string, { label: string; on: IconName; off: IconName }>;

/** A button that shows a setting and turns it over. */
export function switchFor({ settings }: Page, name: keyof typeof SWITCHES): HTMLButtonElement {
  const { label, on, off } = SWITCHES[name];
  const toggle = iconButton(off, label, () => settings.set({ [name]: !settings.values[name] }), {
    class: `switch ${name}-button`,
  });
  const stop = settings.follow((values) => {
    setAttribute(toggle, 'aria-pressed', values[name]);
    setIcon(toggle, values[name] ? on : off);
  });
  // One made for a dialog goes when the dialog does.
  queueMicrotask(() => toggle.closest('dialog')?.addEventListener('close', stop));
  return toggle;
}

/** The loom, calm, sound, help and the menu: always in sight. */
export function mountSwitches(page: Page): void {
  const loom = iconButton('loom', 'Loom', () => nextView(page), { class: 'switch' });
  page.on('refresh', () => setAttribute(loom, 'aria-pressed', viewOf(page) !== 'tunnel'));
  page.on('help', () => openHelp(page));
  page.switches.append(
    el(
      'nav',
      { class: 'panel bare row', 'aria-label': 'Game' },
      loom,
      switchFor(page, 'calm'),
      switchFor(page, 'sound'),
      iconButton('help', 'Help', () => page.ask('help'), { class: 'help-button' }),
      iconButton('menu', 'Menu', () => page.ask('menu'), { class: 'menu-button' }),
    ),
  );
}
