import { useLayoutEffect } from 'preact/hooks';
import type { CustomTools, Input } from '../input/input.ts';

/** Gives some of the game's gestures another use, for as long as the component is on screen. */
export function useCustomTools({ custom }: Input, tools: CustomTools): void {
  useLayoutEffect(() => {
    custom.value = tools;
    return () => {
      custom.value = {};
    };
  });
}
