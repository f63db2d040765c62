import { recordingOf } from '../../../src/engine/files/recording.ts';
import { advance, beginRun, play } from '../../../src/engine/run/run.ts';
import { setupFrom } from '../../../src/engine/setup/setup.ts';

/** Rules under which any move is paid for and no run ends by itself, whatever the standard rules are. */
export const ENDLESS = { openingThread: 5000, dissolutionWeave: 0, holdTicks: 1000 };

export const beginEndless = (seed) => beginRun(setupFrom({ seed: String(seed), edition: 1, rules: ENDLESS }));

/** Plays on to `lastTick`, with a pair of shoves every ten ticks. The rules never refuse a shove. */
export function shoveUntil(run, lastTick) {
  for (let tick = run.world.Tunnel.tick; tick < lastTick; tick++) {
    if (tick % 10 === 5) for (const turn of [1, -1]) play(run, ['shove', (tick + turn) % 7, turn]);
    advance(run);
  }
  return run;
}

/** The recording as a file gives it back. */
export const onFile = (run) => JSON.parse(JSON.stringify(recordingOf(run)));
