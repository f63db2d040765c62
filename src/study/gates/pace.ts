import { voicesOf } from '../../../components/chain.ts';
import type { Run } from '../../engine/run/run.ts';
import { type Lulls, lullsOf } from '../lulls.ts';

/** Thread earned over so many ticks. */
export interface Earnings {
  thread: number;
  ticks: number;
}

/** What it was like to play one game. */
export interface Pace {
  readonly ticks: number;
  readonly lulls: Lulls;
  readonly shoves: number;
  readonly ringPaid: boolean;
  /** By the number of voices on the best chain. */
  readonly earnings: readonly Earnings[];
}

/** Follows a game: `watch` is called after every tick, and `pace` at the end. */
export function paceRecorder(run: Run): { watch(): void; pace(): Pace } {
  const { world, log } = run;
  const earnings = Array.from({ length: world.shape.bands + 1 }, () => ({ thread: 0, ticks: 0 }));
  let counted = world.Tunnel.earned;
  return {
    watch(): void {
      const now = earnings[voicesOf(world)];
      now.thread += world.Tunnel.earned - counted;
      now.ticks++;
      counted = world.Tunnel.earned;
    },
    pace: () => ({
      ticks: world.Tunnel.tick,
      lulls: lullsOf(run),
      shoves: log.filter(([, verb]) => verb === 'shove').length,
      ringPaid: world.Band.rings.some(Boolean),
      earnings,
    }),
  };
}
