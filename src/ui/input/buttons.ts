import type { Page } from '../page.ts';
import { CONTROLS, type Control } from './controls.ts';
import type { Device, Stroke } from './input.ts';

/** Keys, or a gamepad's buttons. One that makes a move shows it while it is down, and makes it on coming up. */
export class Buttons {
  readonly #page: Page;
  readonly #device: Device;
  #held: { name: string; control: Control; stroke: Stroke } | undefined;

  constructor(page: Page, device: Device) {
    this.#page = page;
    this.#device = device;
  }

  /** `name` is the key's or the button's own. */
  press(name: string, control: Control): void {
    const page = this.#page;
    const { input } = page;
    // Quick fingers press the next key before the last is up. Only backing out calls the last one off.
    if (this.#held && control !== CONTROLS.menu) this.release(this.#held.name);
    input.set({ device: this.#device });
    if (!control.stroke) {
      control.use(page);
      return;
    }
    const stroke = control.stroke(page);
    if (!stroke) return;
    page.session.peek(0);
    this.#held = { name, control, stroke };
    input.set({ stroke });
  }

  release(name: string): void {
    const held = this.#held;
    if (held?.name !== name) return;
    this.#held = undefined;
    if (this.#page.input.stroke !== held.stroke) return;
    this.#page.input.release();
    held.control.after?.(this.#page);
  }

  /** For a button whose release will never be heard. */
  abandon(): void {
    if (this.#held?.stroke === this.#page.input.stroke) this.#page.input.cancel();
    this.#held = undefined;
  }
}
