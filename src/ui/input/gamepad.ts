import { topDialog } from '../dom.ts';
import type { Page } from '../page.ts';
import { CONTROLS } from './controls.ts';

/** The standard mapping, in its order. */
const BUTTONS = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'Left stick press', 'Right stick press'],
  ...['Up', 'Down', 'Left', 'Right'],
];
const AXES = [
  ['Left', 'Right'],
  ['Up', 'Down'],
  ['Right stick left', 'Right stick right'],
  ['Right stick up', 'Right stick down'],
];
const DEAD_ZONE = 0.55;
const REPEAT = { after: 0.35, every: 0.1 };

/** Gamepads send no events, so each frame asks what is held. */
export function mountGamepad(page: Page): void {
  /** For everything held, the seconds until it repeats. */
  const held = new Map<string, number>();
  let away = false;

  addEventListener('blur', () => (away = true));
  addEventListener('focus', () => (away = false));
  page.on('frame', (seconds) => {
    const down = heldNow();
    for (const input of held.keys()) if (!down.includes(input)) held.delete(input);
    for (const input of down) {
      const wait = held.get(input);
      // What was held across a blur is dead until it is let go.
      const left = away ? Infinity : (wait ?? 0) - seconds;
      held.set(input, left > 0 ? left : wait === undefined ? REPEAT.after : REPEAT.every);
      if (left <= 0) press(page, input, wait !== undefined);
    }
  });
}

function heldNow(): string[] {
  // Browsers offer gamepads only to secure origins.
  return (navigator.getGamepads?.() ?? []).flatMap((pad) => [
    ...BUTTONS.filter((_, index) => pad?.buttons[index]?.pressed),
    ...AXES.flatMap(([less, more], index) => {
      const tilt = pad?.axes[index] ?? 0;
      return Math.abs(tilt) < DEAD_ZONE ? [] : [tilt < 0 ? less : more];
    }),
  ]);
}

function press(page: Page, input: string, repeated: boolean): void {
  const menu = topDialog() ?? page.dock.querySelector('.score');
  if (menu && (input !== 'Start' || menu === topDialog())) {
    if (!repeated || input.length > 1) steer(menu, input);
    return;
  }
  const control = Object.values(CONTROLS).find(({ pad }) => pad === input);
  if (control && (!repeated || control.repeats)) control.use(page);
}

/** In a menu: up and down move the focus, left and right a slider, A presses and B closes. */
function steer(menu: Element, input: string): void {
  const stops = [...menu.querySelectorAll<HTMLElement>('button, input, a[href], [tabindex="0"]')].filter(
    (stop) => stop.offsetParent && !stop.matches(':disabled'),
  );
  const focus = document.activeElement as HTMLElement;
  const by = { Up: -1, Left: -1, Down: 1, Right: 1 }[input];
  if (
    by &&
    focus instanceof HTMLInputElement &&
    focus.type === 'range' &&
    (input === 'Left' || input === 'Right')
  ) {
    focus.stepUp(by);
    focus.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (by) stops.at((stops.indexOf(focus) + by) % stops.length)?.focus();
  else if (input === 'A') focus.click();
  else if (input.startsWith('Right stick')) menu.scrollBy(0, input.endsWith('up') ? -120 : 120);
  else if ((input === 'B' || input === 'Start') && menu instanceof HTMLDialogElement) menu.close();
}
