import { useLayoutEffect } from 'preact/hooks';
import { runThrough } from '../../../engine/run/rewind.ts';
import { isOver, type Run } from '../../../engine/run/run.ts';
import { go } from '../../browser/address.ts';
import { display } from '../../browser/frames.ts';
import { say } from '../../browser/messages.ts';
import { useOn, useWindowEvent } from '../../kit/hooks.ts';
import { keepPractice, keptPractice } from '../../saves/tab.ts';
import type { Session } from '../../session/session.ts';
import type { GameKind } from './game.tsx';

/** In memory too, for a browser that will store nothing. */
let latest: Run | undefined;

/** This tab's latest practice. It outlasts a reload, and never touches a scored run. */
export function latestPractice(): Run {
  return latest ?? keptPractice();
}

export function useKeptPractice(session: Session): void {
  function keep(): void {
    latest = session.run;
    keepPractice(latest);
  }
  useWindowEvent('pagehide', keep);
  useOn(display, 'away', keep);
  useLayoutEffect(() => keep, []);
}

/** Opens a run as it stood some ticks ago, as practice. A scored run stays saved as it is. */
export function practiseFrom(run: Run, ticksAgo: number, kind: GameKind): void {
  const tick = Math.max(0, run.world.Tunnel.tick - ticksAgo);
  go({ to: 'practice', run: runThrough(run, tick) });
  if (kind === 'scored' && !isOver(run)) say('This is practice. Your run waits under Continue, in the menu.');
}
