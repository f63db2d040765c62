import type { Emitter, EventsMap } from 'nanoevents';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { display } from '../browser/frames.ts';

/** A value that is made once, and lasts as long as the component. */
export function useOnce<Value>(make: () => Value): Value {
  return useState(make)[0];
}

/** Listens for as long as the component is on screen. */
export function useOn<Events extends EventsMap, Name extends keyof Events>(
  emitter: Emitter<Events>,
  name: Name,
  listener: Events[Name],
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(
    () => emitter.on(name, ((...given: unknown[]) => latest.current(...given)) as Events[Name]),
    [emitter, name],
  );
}

export function useFrame(listener: (seconds: number) => void): void {
  useOn(display, 'frame', listener);
}

/** Listens on the window, before any element hears. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  useLayoutEffect(() => {
    addEventListener(name, listener, true);
    return () => removeEventListener(name, listener, true);
  });
}

/** Turns true `ms` after the component has come on screen. */
export function useDelay(ms: number): boolean {
  const [passed, setPassed] = useState(ms === 0);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setPassed(true), ms);
    return () => clearTimeout(timer);
  }, [ms]);
  return passed;
}

/** A `ref` that gives its element the focus as it appears. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
