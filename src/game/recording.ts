import * as v from 'valibot';
import { BadInput, between, checked, fields } from '../../components/bad-input.ts';
import { TickSchema, type TimedAction, TimedActionsSchema } from './action.ts';
import type { Tally } from './census.ts';
import { beginRun, type Check, type Run } from './run.ts';
import { SETUP_ENTRIES, type Setup } from './setup.ts';
import { hashOf, restore, type Snapshot, SnapshotSchema, snapshotOf } from './snapshot.ts';

export const FORMAT = 1;

/** A run as plain JSON: enough to replay it from the start, or to resume it at once. */
export interface Recording extends Setup {
  readonly format: typeof FORMAT;
  readonly actions: readonly TimedAction[];
  readonly checks: readonly Check[];
  /** The hash of the snapshot. */
  readonly hash: string;
  readonly snapshot: Snapshot;
  readonly tally: Tally;
}

export function recordingOf({ setup, world, log, checks, tally }: Run): Recording {
  return {
    format: FORMAT,
    ...setup,
    actions: [...log],
    checks: [...checks],
    hash: hashOf(world),
    snapshot: snapshotOf(world),
    tally: { ...tally },
  };
}

const HashSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/, 'is not a hash'));
const Sum = between(0, Number.MAX_SAFE_INTEGER);

const RecordingSchema = fields({
  format: v.literal(FORMAT),
  ...SETUP_ENTRIES,
  actions: TimedActionsSchema,
  checks: v.array(v.strictTuple([TickSchema, HashSchema])),
  hash: HashSchema,
  snapshot: SnapshotSchema,
  tally: fields({
    rain: Sum,
    weave: Sum,
    vortices: Sum,
    watchers: Sum,
    shear: Sum,
    maxFrozen: Sum,
    vortexBirths: Sum,
  }),
});

export function recordingFrom(input: unknown, source = 'run'): Recording {
  return checked(RecordingSchema, input, source);
}

export function setupOf({ seed, rules, pool, quirks, board }: Recording): Setup {
  return { seed, rules, pool, quirks, board };
}

/** Picks a run up from its snapshot, without playing it again. */
export function resume(recording: Recording): Run {
  const run = beginRun(setupOf(recording));
  restore(run.world, recording.snapshot);
  if (hashOf(run.world) !== recording.hash) throw new BadInput('the run’s snapshot does not match its hash');
  return {
    ...run,
    log: [...recording.actions],
    checks: [...recording.checks],
    tally: { ...recording.tally },
  };
}
