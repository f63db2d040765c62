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
        ['weave, catch', 'click or drag', 'tap or drag'],
        ['comb', 'click weave that is out of true', 'tap it'],
        ['Lens', 'right-click', 'long press'],
        ['shove', 'right- or Shift-drag along a band', 'flick along a band'],
        ['dive', 'wheel', 'pinch'],
      ],
    ),
    el('p', {}, 'The auto brush picks the alignment that conducts. Every move works while paused.'),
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
