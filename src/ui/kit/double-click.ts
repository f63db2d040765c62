/** The second half of a double click comes this soon after the first, and this near. */
const DOUBLE_CLICK = { ms: 500, pixels: 12 };

/** A button may make way for something else as it is pressed. The rest of a double click on it then goes nowhere. */
export function guardDoubleClicks(): void {
  let last: { event: MouseEvent; button: Element } | undefined;
  let touched = false;

  function isStray(event: MouseEvent): boolean {
    if (!last || last.button.contains(event.target as Node)) return false;
    const apart = Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY);
    return event.timeStamp - last.event.timeStamp < DOUBLE_CLICK.ms && apart < DOUBLE_CLICK.pixels;
  }

  function onPointerDown(event: PointerEvent): void {
    touched = event.pointerType === 'touch';
    if (isStray(event)) event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    const button = (event.target as Element).closest('button');
    // A mouse counts its clicks in `detail`, and a key gives 0. Safari does not count taps.
    if (event.detail > Number(!touched) && isStray(event)) {
      event.stopPropagation();
      event.preventDefault();
    } else if (button && event.detail > 0) last = { event, button };
  }

  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('click', onClick, true);
}
