import { NOWHERE, type Place, placeOf } from '../../../components/geometry.ts';
import type { Page } from '../page.ts';
import type { Workbench } from './workbench.ts';

/** Gives the brush each cell that a press passes over, or the cursor's cell on Enter. */
export function followStrokes({ board, input, session }: Page, bench: Workbench, signal: AbortSignal): void {
  let from: Place | null = null;
  let last = NOWHERE;

  function touch(): void {
    if (bench.stroke === 'none' || input.cursor === NOWHERE || input.cursor === last) return;
    last = input.cursor;
    const place = placeOf(session.world, last);
    from ??= place;
    bench.brush?.(from, place);
  }
  function begin(): void {
    [bench.stroke, from, last] = ['begun', null, NOWHERE];
    touch();
  }
  function end(): void {
    bench.stroke = 'none';
  }
  function onkeydown({ key }: KeyboardEvent): void {
    if (key !== 'Enter') return;
    begin();
    end();
  }
  // A second finger is a pinch or a pan.
  board.addEventListener(
    'pointerdown',
    ({ button, isPrimary }) => (button === 0 && isPrimary ? begin() : end()),
    { signal },
  );
  board.addEventListener('pointermove', touch, { signal });
  for (const name of ['pointerup', 'pointercancel']) board.addEventListener(name, end, { signal });
  board.addEventListener('keydown', onkeydown, { signal });
}
