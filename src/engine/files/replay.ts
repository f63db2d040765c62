import { BadInput } from '../../../components/bad-input.ts';
import { sortedJson } from '../input/json.ts';
import {
  advance,
  beginRun,
  CHECK_INTERVAL,
  type Check,
  isBetweenWorlds,
  isOver,
  play,
  type Run,
} from '../run/run.ts';
import { type TimedAction, untimed } from '../setup/action.ts';
import { type Setup, setupOf } from '../setup/setup.ts';
import { migrated } from './format.ts';
import { assertSameBends, editedMods, type QuirkNotes } from './quirk-notes.ts';
import { type Recording, recordingOf } from './recording.ts';

/** What is compared at the end, in the order that gives the most useful error. */
const FINAL_CLAIMS = ['hash', 'snapshot', 'tally', 'seal'] as const;

/** What it takes to play a run again. A file, a link and a report each give one. */
export interface Transcript extends QuirkNotes {
  readonly setup: Setup;
  readonly actions: readonly TimedAction[];
  readonly lastTick: number;
  /** The results that the source claims. They are only compared with the replay's, and never used to play. */
  readonly claims: Partial<Pick<Recording, 'checks' | (typeof FINAL_CLAIMS)[number]>>;
}

export function transcriptOf(saved: Recording): Transcript {
  const recording = migrated(saved);
  const { bends, mods, actions, snapshot } = recording;
  return { setup: setupOf(recording), bends, mods, actions, lastTick: snapshot.tick, claims: recording };
}

/** A replay diverged from its recording: after the check at `agreed`, if any matched, and no later than `tick`. */
export class Desync extends Error {
  override name = 'Desync';
  readonly tick: number;
  readonly agreed: number | null;

  constructor(tick: number, cause: string, agreed: number | null = null) {
    const since = agreed === null ? '' : ` (the last check that agreed is at tick ${agreed})`;
    super(`desync at tick ${tick}: ${cause}${since}`);
    this.tick = tick;
    this.agreed = agreed;
  }
}

/** Plays a recording again from its setup, trusting nothing in it but the moves. */
export function replay(recording: Recording): Run {
  const transcript = transcriptOf(recording);
  const run = beginRun(transcript.setup);
  for (const _ of playBack(run, transcript));
  return run;
}

/** Plays a transcript into a run just begun. It yields at each tick, before that tick's moves. */
export function* playBack(
  run: Run,
  { bends, mods, actions, lastTick, claims }: Transcript,
): Generator<number, void> {
  assertSameBends(run.setup, bends, 'run');
  const now = (): number => run.world.Tunnel.tick;
  const stray = actions.find(([tick], index) => index > 0 && tick < actions[index - 1][0]);
  let agreed: number | null = null;
  const failIf = (cause: string | undefined | false): void => {
    if (!cause) return;
    const desync = new Desync(now(), cause, agreed);
    const edited = editedMods(run.setup, { mods });
    throw edited
      ? new BadInput(`run: ${edited}, and the run no longer plays the same: ${desync.message}`)
      : desync;
  };

  for (;;) {
    yield now();
    failIf(stray?.[0] === now() && `the move ${JSON.stringify(stray)} is out of order`);
    failIf(makeMoves(run, actions));
    if (now() === lastTick) break;
    failIf(isBetweenWorlds(run) && 'the world is won here, but the recording has no move into the next');
    failIf(isOver(run) && `the game ends here, but the recording goes on to tick ${lastTick}`);
    advance(run);
    if (claims.checks && now() % CHECK_INTERVAL === 0) {
      failIf(faultInCheck(run.checks, claims.checks));
      agreed = now();
    }
  }
  const late = actions[run.log.length];
  failIf(late && `the move ${JSON.stringify(late)} comes after the end`);
  failIf(claims.checks?.[run.checks.length] && 'a check comes after the end');
  failIf(faultAtEnd(recordingOf(run), claims));
}

/** The moves that are due in a run that has followed `actions` so far. */
export function* movesDue(run: Run, actions: readonly TimedAction[]): Generator<TimedAction, void> {
  for (let next = run.log.length; actions[next]?.[0] === run.world.Tunnel.tick; next++) yield actions[next];
}

function makeMoves(run: Run, actions: readonly TimedAction[]): string | undefined {
  for (const move of movesDue(run, actions)) {
    const refusal = play(run, untimed(move));
    if (refusal) return `the rules refuse the move ${JSON.stringify(move)}: ${refusal}`;
  }
  return undefined;
}

function faultInCheck(made: readonly Check[], claimed: readonly Check[]): string | false {
  const [tick, hash, moves] = made[made.length - 1];
  const claim = claimed[made.length - 1];
  if (claim?.[0] !== tick) return 'its check is missing';
  if (claim[2] !== moves) return 'the moves are not those that were recorded';
  return claim[1] !== hash && 'the same moves give another world';
}

function faultAtEnd(made: Recording, claims: Transcript['claims']): string | undefined {
  const wrong = FINAL_CLAIMS.find(
    (name) => name in claims && sortedJson(claims[name]) !== sortedJson(made[name]),
  );
  return wrong === 'seal'
    ? 'the setup or the last moves do not match the seal'
    : wrong && `the final ${wrong} differs`;
}
