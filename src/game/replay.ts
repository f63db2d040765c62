import { type Recording, setupOf } from './recording.ts';
import { advance, beginRun, byTick, isOver, play, type Run } from './run.ts';
import { hashOf } from './snapshot.ts';

/** A replay parted from its recording. */
export class Desync extends Error {
  override name = 'Desync';
  readonly tick: number;

  constructor(tick: number, cause: string) {
    super(`desync at tick ${tick}: ${cause}`);
    this.tick = tick;
  }
}

/** Plays a recording again from its setup, trusting nothing in it but the moves. */
export function replay(recording: Recording): Run {
  const run = beginRun(setupOf(recording));
  const { Tunnel } = run.world;
  const moves = byTick(recording.actions);
  const checks = new Map(recording.checks);
  for (;;) {
    const expected = checks.get(Tunnel.tick);
    if (expected && expected !== run.checks.at(-1)?.[1])
      throw new Desync(Tunnel.tick, 'the check hash differs');
    for (const action of moves.get(Tunnel.tick) ?? []) {
      if (play(run, action)) throw new Desync(Tunnel.tick, `the rules refuse ${JSON.stringify(action)}`);
    }
    if (isOver(run) || Tunnel.tick >= recording.snapshot.tick) break;
    advance(run);
  }
  if (hashOf(run.world) !== recording.hash) throw new Desync(Tunnel.tick, 'the final hash differs');
  return run;
}
