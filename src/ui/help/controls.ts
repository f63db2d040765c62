import { el, table } from '../dom.ts';
import { CONTROLS, keyName, keyOf } from '../input/controls.ts';
import type { SettingValues } from '../settings.ts';
import { section } from './parts.ts';

const BRUSH = /^brush\d/;

export function gestures(): HTMLElement {
  return section(
    'Mouse and touch',
    table(
      ['To', 'Mouse', 'Touch'],
      [
        ['Weave', 'click or drag', 'tap or drag'],
        ['Mend a stray', 'click it', 'tap it'],
        ['Close an eye', 'click it', 'tap it'],
        ['Shove', 'right- or Shift-drag along a band', 'shove tool, and drag'],
        ['Nudge one column', 'the shortest shove', 'the shortest shove'],
        ['Match a band to its neighbours', 'middle-click', 'shove tool, and tap'],
        ['Plant the Lens', 'right-click', 'Lens tool, and tap'],
        ['Read a price', 'hover', 'rest a finger'],
        ['Dive', 'wheel', 'pinch'],
      ],
    ),
    el(
      'p',
      {},
      'Nothing is spent until you let go, and the clock waits while you hold. Drag back to take a stroke back. Every move works while paused.',
    ),
  );
}

/** The keys as they are now bound. The numbered brushes share a row. */
export function keys(settings: SettingValues): HTMLElement {
  const caps = (names: readonly string[]): HTMLElement =>
    el('span', {}, ...names.map((name) => el('kbd', {}, keyName(keyOf(settings, name)))));
  const names = Object.keys(CONTROLS);
  const rows = names
    .filter((name) => !BRUSH.test(name))
    .map((name) => [CONTROLS[name].label, caps([name]), CONTROLS[name].pad ?? '']);
  const brushes = el('p', {}, 'One brush ', caps(names.filter((name) => BRUSH.test(name))));
  const made = section('Keys and gamepad', table(['To', 'Key', 'Gamepad'], rows), brushes);
  made.className = 'keys';
  return made;
}
