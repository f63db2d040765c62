import type { Page } from '../page.ts';

export type Device = 'mouse' | 'touch' | 'keys' | 'pad';

/** A stick at rest is never quite at zero. */
const TILT = 0.5;

let last: Device = 'mouse';

export function lastDevice(): Device {
  return last;
}

/** Keeps track of what the player last touched, so that the ghost can show that. */
export function mountDevice(page: Page): void {
  if (matchMedia('(pointer: coarse)').matches) last = 'touch';
  for (const type of ['pointerdown', 'pointermove'] as const) {
    addEventListener(type, ({ pointerType }) => (last = pointerType === 'mouse' ? 'mouse' : 'touch'));
  }
  addEventListener('wheel', () => (last = 'mouse'));
  addEventListener('keydown', ({ shiftKey, altKey, ctrlKey, metaKey }) => {
    // These are held down with the mouse, or belong to the browser.
    if (!(shiftKey || altKey || ctrlKey || metaKey)) last = 'keys';
  });
  page.on('frame', () => {
    if (page.session.kind !== 'lesson') return;
    const used = navigator
      .getGamepads?.()
      .some(
        (pad) =>
          pad?.buttons.some(({ pressed }) => pressed) || pad?.axes.some((tilt) => Math.abs(tilt) > TILT),
      );
    if (used) last = 'pad';
  });
}
