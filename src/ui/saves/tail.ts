import * as v from 'valibot';
import { HashSchema, type Recording, recordingOf, resume } from '../../engine/files/recording.ts';
import { playBack } from '../../engine/files/replay.ts';
import type { Run } from '../../engine/run/run.ts';
import { TickSchema, type TimedAction } from '../../engine/setup/action.ts';
import { hashOf } from '../../engine/snapshot/snapshot.ts';
import { ifAllowed } from '../browser/storage.ts';

// Writing a long run whole costs more with every move that it holds. So its save is written now and then,
// and between times only its tail: what has been played since.

const TailSchema = v.object({
  /** The seal of the save that it follows. */
  after: v.string(),
  // Playing them is their check.
  actions: v.array(v.custom<TimedAction>(Array.isArray)),
  tick: TickSchema,
  hash: HashSchema,
  savedAt: v.number(),
});

/** What `run` has played since the save with this seal, which held `moves` moves. */
export function tailOf({ world, log }: Run, after: string, moves: number): string {
  const tail: v.InferOutput<typeof TailSchema> = {
    after,
    actions: log.slice(moves),
    tick: world.Tunnel.tick,
    hash: hashOf(world),
    savedAt: Date.now(),
  };
  return JSON.stringify(tail);
}

export function isTail(text: string): boolean {
  return text.startsWith('{"after":');
}

/** The save played on to the end of its tail. Null if the tail is another save's, or does not lead to its hash. */
export function withTail(saved: Recording, text: string | null): Recording | null {
  return ifAllowed(() => {
    const { after, actions, tick, hash, savedAt } = v.parse(TailSchema, JSON.parse(text ?? ''));
    if (after !== saved.seal || tick < saved.snapshot.tick) return null;
    const run = resume(saved, 'save');
    const transcript = {
      setup: run.setup,
      bends: {},
      actions: [...run.log, ...actions],
      lastTick: tick,
      claims: { hash },
    };
    for (const _ of playBack(run, transcript));
    return { ...recordingOf(run), scored: true, savedAt, name: saved.name };
  });
}
