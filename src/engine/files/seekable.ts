import type { NewsKind } from '../../../components/news.ts';
import { countPhase } from '../../../components/phases.ts';
import { Phase } from '../../../components/stores.ts';
import type { Tally } from '../run/census.ts';
import { restoredRun } from '../run/restored.ts';
import { advance, beginRun, play, type Run } from '../run/run.ts';
import { untimed } from '../setup/action.ts';
import { type Snapshot, snapshotOf } from '../snapshot/snapshot.ts';
import { movesDue, playBack, type Transcript } from './replay.ts';

/** A seek plays at most this many ticks, until a run is so long that the keyframes must thin out. */
const KEYFRAME_TICKS = 100;
const MOST_KEYFRAMES = 720;
const MOST_SPANS = 240;

export const LANDMARKS = ['storm', 'eye', 'ring'] as const satisfies readonly NewsKind[];
export type Landmark = (typeof LANDMARKS)[number];

/** A short stretch of a run: its thread and weave at `tick`, and how many of each landmark have come since the last. */
export interface Span extends Record<Landmark, number> {
  readonly tick: number;
  readonly thread: number;
  readonly weave: number;
}

interface Keyframe {
  readonly snapshot: Snapshot;
  readonly tally: Tally;
  readonly moves: number;
}

/** A run that has been replayed and verified, with keyframes so that it can be opened at any tick. */
export interface SeekableReplay {
  /** The run at its last tick. Read it, and use `seek` for one to play on. */
  readonly whole: Run;
  readonly lastTick: number;
  readonly keyframes: readonly Keyframe[];
  readonly spans: readonly Span[];
}

/** Yields each tick as it is reached, so that the caller can spread a long run over many frames. */
export function* indexReplay(transcript: Transcript): Generator<number, SeekableReplay> {
  const { lastTick } = transcript;
  const run = beginRun(transcript.setup);
  const keyframeTicks = Math.max(KEYFRAME_TICKS, Math.ceil(lastTick / MOST_KEYFRAMES));
  const spanTicks = Math.max(1, Math.ceil(lastTick / MOST_SPANS));
  const keyframes: Keyframe[] = [];
  const spans: Span[] = [];
  let seen = { storm: 0, eye: 0, ring: 0 };
  for (const tick of playBack(run, transcript)) {
    const { world } = run;
    if (tick % keyframeTicks === 0) {
      keyframes.push({ snapshot: snapshotOf(world), tally: { ...run.tally }, moves: run.log.length });
    }
    for (const { kind } of world.news) if (kind in seen) seen[kind as Landmark]++;
    if (tick % spanTicks === 0 || tick === lastTick) {
      spans.push({ tick, thread: world.Tunnel.thread, weave: countPhase(world, Phase.Weave), ...seen });
      seen = { storm: 0, eye: 0, ring: 0 };
    }
    yield tick;
  }
  return { whole: run, lastTick, keyframes, spans };
}

/** A new run, as the replay stood on reaching `tick`. At the last tick, the last moves are made too. */
export function seek({ whole, lastTick, keyframes }: SeekableReplay, tick: number): Run {
  const { snapshot, tally, moves } =
    keyframes.findLast((frame) => frame.snapshot.tick <= tick) ?? keyframes[0];
  const past = {
    log: whole.log.slice(0, moves),
    checks: whole.checks.filter(([taken]) => taken <= snapshot.tick),
    tally: { ...tally },
  };
  const run = restoredRun(whole.setup, past, snapshot);
  for (let now = snapshot.tick; now <= lastTick && (now < tick || now === lastTick); now++) {
    for (const move of movesDue(run, whole.log)) play(run, untimed(move));
    if (now < lastTick) advance(run);
  }
  return run;
}
