import type { Input, Stroke } from './input.ts';

/** Makes a button into a gesture: pointing at it previews the stroke, and pressing it makes it. */
export function offerOn(input: Input, made: HTMLElement, stroke: () => Stroke | null): void {
  const offer = (): void => input.set({ offered: stroke() });
  const withdraw = (): void => input.set({ offered: null });
  for (const type of ['pointerenter', 'focus']) made.addEventListener(type, offer);
  for (const type of ['pointerleave', 'blur']) made.addEventListener(type, withdraw);
  made.addEventListener('click', () => {
    const chosen = stroke();
    if (chosen) input.commit(chosen);
  });
}
