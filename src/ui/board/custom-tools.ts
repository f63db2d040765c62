import { useLayoutEffect } from 'preact/hooks';
import type { CustomTools, Input } from '../input/input.ts';

/** Gives some of the game's gestures another use, for as long as the component is on screen. */
export function useCustomTools({ custom, tool }: Input, tools: CustomTools): void {
  useLayoutEffect(() => {
    custom.value = tools;
    // A plain click or drag must be one of them, whatever tool the game would start with.
    if (tools.weave && tool.peek() === 'turn') tool.value = 'weave';
    return () => {
      custom.value = {};
    };
  });
}
