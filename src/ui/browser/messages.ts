import { signal } from '@preact/signals';
import { BadInput } from '../../../components/bad-input.ts';

const MESSAGE_MS = 7000;

export const message = signal('');
export const speech = signal('');
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a line for a few seconds. */
export function say(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (message.value = ''), MESSAGE_MS);
}

/** Tells screen readers, and nobody else. */
export function announce(text: string): void {
  speech.value = text;
}

/** Does something with what the player gave us, and says why if that is refused. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    say(error.message);
  }
}

/** For a look into the future, which runs mods' code. A fault in it is reported, and costs only that look. */
export function unlessFaulty<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
    return undefined;
  }
}

/** Why `work` refuses its input, or '' if it does not. */
export function faultOf(work: () => unknown): string {
  try {
    work();
    return '';
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return error.message;
  }
}
