import * as v from 'valibot';
import { BadInput } from '../../../components/bad-input.ts';
import type { Outcome } from '../../../components/stores.ts';
import { CLASSIC, changedRules } from '../editions/editions.ts';
import { between, checked, fields, wholeBetween } from '../input/checked.ts';
import { hasField, sortedJson } from '../input/json.ts';
import type { Tally } from '../run/census.ts';
import { restoredRun } from '../run/restored.ts';
import { runAt } from '../run/rewind.ts';
import { CHECK_INTERVAL, type Check, fingerprint, outcomeAfter, type Run } from '../run/run.ts';
import { clearedIn, type Score } from '../run/score.ts';
import {
  countModeMoves,
  TICK_LIMIT,
  TickSchema,
  type TimedAction,
  timedActionsSchema,
} from '../setup/action.ts';
import { type Frame, framed } from '../setup/frame.ts';
import { modeFieldsOf } from '../setup/mode.ts';
import { type Setup, setupEntries, setupOf } from '../setup/setup.ts';
import { snapshotSchema } from '../snapshot/schema.ts';
import { hashOf, nonStandardConfig, type Snapshot, snapshotOf } from '../snapshot/snapshot.ts';
import { FORMAT, inCurrentFormat, migrated } from './format.ts';
import { assertSameBends, editedMods, QUIRK_NOTES, type QuirkNotes, quirkNotesOf } from './quirk-notes.ts';

export const NAME_LIMIT = 60;

/** Labels that the page puts on a run. No rule reads them, and the seal leaves them out. */
export interface Label {
  /** It was played for a score, and is neither practice nor a bot's. */
  readonly scored?: boolean;
  /** Milliseconds since 1970. */
  readonly savedAt?: number;
  readonly name?: string;
  /** It came by file or link, and the player has not said that it is theirs. */
  readonly guest?: boolean;
  readonly hinted?: boolean;
}

/** A run as plain JSON: enough to replay it from the start, or to resume it at once. */
export interface Recording extends Setup, Label, QuirkNotes {
  readonly format: typeof FORMAT;
  readonly actions: readonly TimedAction[];
  readonly checks: readonly Check[];
  /** The hash of the snapshot. */
  readonly hash: string;
  readonly snapshot: Snapshot;
  readonly tally: Tally;
  /** A digest of all the above, so that damage shows without a replay. */
  readonly seal: string;
}

export function recordingOf(run: Run): Recording {
  const { setup, world, log, checks, tally } = run;
  if (run.unfinished)
    throw new BadInput(`the run stopped part way through tick ${world.Tunnel.tick}, so it cannot be saved`);
  const snapshot = snapshotOf(world);
  const unsealed = {
    format: FORMAT,
    ...setup,
    ...quirkNotesOf(run),
    actions: [...log],
    checks: [...checks],
    hash: hashOf(world, snapshot),
    snapshot,
    tally: { ...tally },
  } as const;
  return { ...unsealed, seal: sealOf(unsealed), ...(run.hinted && { hinted: true }) };
}

function sealOf(recording: Omit<Recording, 'seal'>): string {
  const { seed, edition, rules, pool, quirks, board, actions, checks, hash, snapshot, tally } = recording;
  // As in the hash, only what differs from Classic counts, so a later dial or format leaves old seals whole.
  const setup = {
    seed,
    rules: changedRules(rules),
    pool,
    quirks,
    board,
    ...nonStandardConfig(recording),
    ...(edition !== CLASSIC && { edition }),
    ...modeFieldsOf(recording),
  };
  return fingerprint(sortedJson([setup, hash, snapshot, tally]) + JSON.stringify([actions, checks]));
}

export const HashSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/, 'is not a hash'));
const FingerprintSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/, 'is not eight hex digits'));
const Sum = between(0, Number.MAX_SAFE_INTEGER);
const CHECK_LIMIT = TICK_LIMIT / CHECK_INTERVAL;
const LAST_DATE = 8.64e15;

export const ChecksSchema: v.GenericSchema<unknown, Check[]> = v.pipe(
  v.unknown(),
  v.check((list) => !Array.isArray(list) || list.length <= CHECK_LIMIT, `has over ${CHECK_LIMIT} checks`),
  v.array(v.strictTuple([TickSchema, HashSchema, FingerprintSchema])),
);

/** What a run, a link to one and a report all begin with. */
export function runEntries(frame: Frame) {
  return {
    format: v.literal(FORMAT),
    ...setupEntries(frame),
    ...QUIRK_NOTES,
    actions: timedActionsSchema(frame),
  };
}

/** The frame to validate the snapshot against: that of the world which the moves lead to. */
function lastFrame(frame: Frame, input: unknown): Frame {
  const { course } = frame.mode;
  if (!course || !hasField(input, 'actions') || !Array.isArray(input.actions)) return frame;
  return { ...frame, shape: course.stage(frame.edition, countModeMoves(input.actions)).shape };
}

const RecordingSchema = framed((frame, input) =>
  fields({
    ...runEntries(frame),
    checks: ChecksSchema,
    hash: HashSchema,
    snapshot: snapshotSchema(lastFrame(frame, input)),
    tally: fields({
      rain: Sum,
      weave: Sum,
      vortices: Sum,
      watchers: Sum,
      shear: Sum,
      maxFrozen: Sum,
      vortexBirths: Sum,
    }),
    seal: FingerprintSchema,
    scored: v.exactOptional(v.boolean()),
    guest: v.exactOptional(v.boolean()),
    hinted: v.exactOptional(v.boolean()),
    savedAt: v.exactOptional(wholeBetween(-LAST_DATE, LAST_DATE)),
    name: v.exactOptional(v.pipe(v.string(), v.maxLength(NAME_LIMIT))),
  }),
);

/** Checks the form only. `resume` checks the seal, and `replay` everything. */
export function recordingFrom(input: unknown, source = 'run'): Recording {
  return checked(RecordingSchema, inCurrentFormat(input, source), source);
}

export function assertSealed(recording: Recording, source: string): void {
  if (sealOf(recording) !== recording.seal) throw new BadInput(`${source}: has changed since it was saved`);
}

/** Picks a run up from its snapshot. It plays it again only if a mod has been edited, to see whether that matters. */
export function resume(saved: Recording, source = 'run'): Run {
  const recording = migrated(saved);
  assertSealed(recording, source);
  assertSameBends(recording, recording.bends, source);
  const { actions, checks, tally, snapshot } = recording;
  const past = { log: [...actions], checks: [...checks], tally: { ...tally } };
  const run = restoredRun(setupOf(recording), past, snapshot);
  if (hashOf(run.world) !== recording.hash) throw new BadInput(`${source}: does not match its hash`);
  const edited = editedMods(recording, recording);
  if (edited && !playsTheSame(run))
    throw new BadInput(`${source}: ${edited}, and the run no longer plays the same`);
  return recording.hinted ? { ...run, hinted: true } : run;
}

function playsTheSame(run: Run): boolean {
  const again = runAt(run, run.world.Tunnel.tick, run.log.length);
  const outline = ({ log, checks, tally, world }: Run): string =>
    sortedJson([log, checks, tally, hashOf(world)]);
  return outline(again) === outline(run);
}

/** The outcome of the whole run. The snapshot has only that of its latest world. */
export function outcomeIn(recording: Recording): Outcome {
  return outcomeAfter({ setup: recording, log: recording.actions }, recording.snapshot.outcome);
}

export function scoreIn(recording: Recording): Score {
  const { tick, thread, watchers, outcome } = recording.snapshot;
  return {
    ...clearedIn({ setup: recording, log: recording.actions }, outcome),
    ticks: tick,
    thread,
    watchers: watchers.length,
  };
}
