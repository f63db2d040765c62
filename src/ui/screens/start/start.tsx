import type { VNode } from 'preact';
import { beginRun } from '../../../engine/run/run.ts';
import { Play, useInput } from '../../hud/play.tsx';
import { BACKDROP } from './backdrop.ts';

/** The still picture behind the start screen, for a player who has no run to continue. */
export function Backdrop({ menu }: { menu: boolean }): VNode {
  return (
    <Play
      input={useInput(() => beginRun(BACKDROP), { playable: false, clock: 'paused', halts: () => true })}
      name="backdrop"
      start={menu}
    />
  );
}
