import type { Stroke } from '../../players/insight/plan.ts';
import { CONTROLS, type Control } from './controls.ts';
import { type Device, device, type Input } from './input.ts';

/** Keys, or a gamepad's buttons. One that makes a move shows it while it is down, and makes it on coming up. */
export class Buttons {
  readonly #input: Input;
  readonly #device: Device;
  #held: { name: string; control: Control; stroke: Stroke } | undefined;

  constructor(input: Input, kind: Device) {
    this.#input = input;
    this.#device = kind;
  }

  /** `name` is the key's or the button's own. */
  press(name: string, control: Control): void {
    const input = this.#input;
    // Quick fingers press the next key before the last is up. Only backing out calls the last one off.
    if (this.#held && control !== CONTROLS.menu) this.release(this.#held.name);
    device.value = this.#device;
    if (!control.stroke) {
      control.use(input);
      return;
    }
    const stroke = control.stroke(input);
    if (!stroke) return;
    input.session.peek(0);
    if (stroke.tool !== 'turn') input.turning.settle();
    this.#held = { name, control, stroke };
    input.stroke.value = stroke;
  }

  release(name: string): void {
    const held = this.#held;
    if (held?.name !== name) return;
    this.#held = undefined;
    if (this.#input.stroke.value !== held.stroke) return;
    this.#input.release();
    held.control.after?.(this.#input);
  }

  /** For a button whose release will never be heard. */
  abandon(): void {
    if (this.#held?.stroke === this.#input.stroke.value) this.#input.cancel();
    this.#held = undefined;
  }
}
