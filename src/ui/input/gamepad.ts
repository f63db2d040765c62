import { display } from '../browser/frames.ts';
import { ifAllowed } from '../browser/storage.ts';
import { Buttons } from './buttons.ts';
import { CONTROLS, type Control } from './controls.ts';
import type { Input } from './input.ts';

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
/** Held, it gives the other buttons a second meaning. Alone, it does its own work on coming up. */
const SHIFT = 'Back';
let inFront = true;
globalThis.addEventListener?.('blur', () => (inFront = false));
globalThis.addEventListener?.('focus', () => (inFront = true));

const DEAD_ZONE = 0.55;
const REPEAT = { after: 0.35, every: 0.1 };

/** Turns what a gamepad holds, frame by frame, into controls. */
export class Pad {
  /** Whatever is pressed while the window is not in front is dead until it is let go. */
  away = false;

  readonly #buttons: Buttons;
  /** For everything held, the seconds until it repeats. */
  readonly #held = new Map<string, number>();
  #shiftAlone = false;

  constructor(input: Input) {
    this.#buttons = new Buttons(input, 'pad');
  }

  /** `menu` is what has the pad's attention, if the board does not. */
  read(down: readonly string[], seconds: number, menu?: Element | null): void {
    if (this.away) this.#buttons.abandon();
    for (const name of this.#held.keys()) if (!down.includes(name)) this.#release(name);
    for (const name of down) {
      const wait = this.#held.get(name);
      const left = this.away ? Infinity : (wait ?? 0) - seconds;
      this.#held.set(name, left > 0 ? left : wait === undefined ? REPEAT.after : REPEAT.every);
      if (left > 0) continue;
      const repeated = wait !== undefined;
      if (!menu || (name === 'Start' && !(menu instanceof HTMLDialogElement)))
        this.#press(name, repeated, down.includes(SHIFT));
      else if (!repeated || name.length > 1) steer(menu, name);
    }
  }

  #press(name: string, repeated: boolean, shifted: boolean): void {
    if (!repeated) this.#shiftAlone = name === SHIFT;
    const control = name !== SHIFT && ((shifted && controlOn(`${SHIFT} + ${name}`)) || controlOn(name));
    if (control && (!repeated || control.repeats)) this.#buttons.press(name, control);
  }

  #release(name: string): void {
    this.#held.delete(name);
    this.#buttons.release(name);
    if (name !== SHIFT) return;
    if (this.#shiftAlone && !this.away) this.#buttons.press(name, CONTROLS.pause);
    this.#shiftAlone = false;
  }
}

/** Gamepads send no events, so each frame asks what is held. */
export function listenToGamepad(input: Input): () => void {
  const pad = new Pad(input);
  // The button that opened this screen may still be down.
  pad.away = true;
  return display.on('frame', (seconds) => {
    // An insecure origin has no gamepads, and a frame may be forbidden them.
    const down = ifAllowed(() => navigator.getGamepads().flatMap(heldOn)) ?? [];
    pad.away ||= !inFront;
    pad.read(
      down,
      seconds,
      down.length > 0 ? [...document.querySelectorAll('[data-pad-menu], dialog[open]')].at(-1) : null,
    );
    pad.away = false;
  });
}

/** On any other mapping the buttons could be anything, and an axis may rest at one end. */
function heldOn(pad: Gamepad | null): string[] {
  if (!pad || (pad.mapping ?? 'standard') !== 'standard') return [];
  return [
    ...BUTTONS.filter((_, index) => pad.buttons[index]?.pressed),
    ...AXES.flatMap(([less, more], index) => {
      const tilt = pad.axes[index] ?? 0;
      return Math.abs(tilt) < DEAD_ZONE ? [] : [tilt < 0 ? less : more];
    }),
  ];
}

function controlOn(name: string): Control | undefined {
  return Object.values(CONTROLS).find(({ pad }) => pad === name);
}

/** In a menu: up and down move the focus, left and right a slider, A presses and B closes. */
function steer(menu: Element, name: string): void {
  const stops = [
    ...menu.querySelectorAll<HTMLElement>('button, input, select, a[href], [tabindex="0"]'),
  ].filter((stop) => stop.offsetParent && !stop.matches(':disabled'));
  const focus = document.activeElement as HTMLElement;
  const by = { Up: -1, Left: -1, Down: 1, Right: 1 }[name];
  if (
    by &&
    focus instanceof HTMLInputElement &&
    focus.type === 'range' &&
    (name === 'Left' || name === 'Right')
  ) {
    focus.stepUp(by);
    focus.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (name === 'A' && focus instanceof HTMLSelectElement) {
    focus.selectedIndex = (focus.selectedIndex + 1) % focus.length;
    focus.dispatchEvent(new Event('change', { bubbles: true }));
  } else if (by) stops.at((stops.indexOf(focus) + by) % stops.length)?.focus();
  else if (name === 'A') (stops.includes(focus) ? focus : stops[0])?.click();
  else if (name.startsWith('Right stick')) menu.scrollBy(0, name.endsWith('up') ? -120 : 120);
  else if (name === 'B' || name === 'Start') {
    if (menu instanceof HTMLDialogElement) menu.close();
    else menu.querySelector<HTMLElement>('[data-pad-back]')?.click();
  }
}
