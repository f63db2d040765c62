import type { ComponentProps, VNode } from 'preact';
import { focusBoard } from '../input/focus.ts';

type SliderProps = Omit<ComponentProps<'input'>, 'label'> & { label: string; set(tick: number): void };

/** A slider through ticks. The keys go back to the board once a hand has let go of it. */
export function Slider({ label, set, ...rest }: SliderProps): VNode {
  return (
    <input
      type="range"
      min={0}
      aria-label={label}
      onInput={(event) => set(event.currentTarget.valueAsNumber)}
      onPointerUp={focusBoard}
      {...(rest as object)}
    />
  );
}
