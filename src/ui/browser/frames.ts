import { createNanoEvents } from 'nanoevents';

/** A longer frame counts as this many seconds, so a slow machine slows the game and never skips it ahead. */
const LONGEST_FRAME = 0.5;
/** After a gap of this many seconds, the machine was asleep and the player is not watching. */
const ABSENCE = 5;

/** Each display frame is `advance`, which moves the clock, then `frame` for all else, and last `paint`. */
export const display = createNanoEvents<{
  advance(seconds: number): void;
  frame(seconds: number): void;
  paint(): void;
  away(): void;
}>();

export function startFrames(): void {
  let last: number | undefined;

  function onFrame(now: number): void {
    requestAnimationFrame(onFrame);
    const gap = Math.max(0, now - (last ?? now)) / 1000;
    last = now;
    if (gap > ABSENCE) display.emit('away');
    if (document.hidden) return;
    const seconds = gap > ABSENCE ? 0 : Math.min(gap, LONGEST_FRAME);
    display.emit('advance', seconds);
    display.emit('frame', seconds);
    display.emit('paint');
  }

  document.addEventListener('visibilitychange', () => {
    last = undefined;
    if (document.hidden) display.emit('away');
  });
  requestAnimationFrame(onFrame);
}
