import type { Action } from '../../../components/action.ts';
import { CELL } from '../../../components/field.ts';
import type { FieldInfo } from '../../../components/fields.ts';
import { NOWHERE, type Place, placeOf } from '../../../components/geometry.ts';
import { Phase } from '../../../components/stores.ts';
import type { World } from '../../../components/world.ts';
import { act } from '../../../systems/moves/act.ts';
import { SYSTEMS } from '../../../systems/order.ts';
import type { Perform } from '../../../systems/system.ts';
import { tick } from '../../../systems/tick.ts';
import { movesDue, playBack, type Transcript } from '../../engine/files/replay.ts';
import { beginRun, byTick, play, type Run } from '../../engine/run/run.ts';
import type { TimedAction } from '../../engine/setup/action.ts';
import { type Change, recordSteps, type StepRecord, type Value } from './changes.ts';

// Tick N is the systems that bring the count to N, and then the moves that are made while it stands there.

/** One line of `explain --json`. A field of the Tunnel has neither a cell nor a band. */
export interface Write {
  readonly system: string;
  readonly field: string;
  readonly before: Value | Place;
  readonly after: Value | Place;
  readonly cell?: Place;
  readonly band?: number;
}

/** Plays a tick on `world`, step by step. */
export function recordTick(world: World): StepRecord[] {
  return recordSteps(world, (perform) => tick(world, SYSTEMS, perform));
}

export function recordMoves(world: World, moves: readonly Action[]): StepRecord[] {
  return moves.flatMap((move) => recordSteps(world, (perform) => act(world, move, perform)));
}

/** Plays a tick, if `ticks`, and then the moves; but stops after `count` steps. */
export function playFirstSteps(world: World, ticks: boolean, moves: readonly Action[], count: number): void {
  let left = count;
  const perform: Perform = (step) => left-- > 0 && step.run(world);
  if (ticks) tick(world, SYSTEMS, perform);
  for (const move of moves) act(world, move, perform);
}

/** The board's and the player's moves at a tick. Those after a pick are made in another tunnel. */
export function movesAt({ script }: Run, actions: readonly TimedAction[], at: number): Action[] {
  const made = actions.filter(([when]) => when === at);
  const fall = made.findIndex(([, verb]) => verb === 'pick');
  return [
    ...(at > 0 ? (script.get(at) ?? []) : []),
    ...(byTick(fall < 0 ? made : made.slice(0, fall)).get(at) ?? []),
  ];
}

/** Replays a run up to a tick, and gives that tick's steps and the world that they leave. */
export function explainTick(transcript: Transcript, at: number): { world: World; steps: StepRecord[] } {
  const run = beginRun(transcript.setup);
  const moves = movesAt(run, transcript.actions, at);
  if (at === 0) return { world: run.world, steps: recordMoves(run.world, moves) };
  for (const reached of playBack(run, transcript)) if (reached === at - 1) break;
  for (const [, ...choice] of movesDue(run, transcript.actions)) play(run, choice);
  return { world: run.world, steps: [...recordTick(run.world), ...recordMoves(run.world, moves)] };
}

export function isAtCell({ field: { per }, at }: Change, cell: number): boolean {
  return per !== 'Band' && per !== 'Tunnel' && at === cell;
}

export function isAtBand({ field, at }: Change, band: number): boolean {
  return field.per === 'Band' && at === band;
}

/** A field that holds a cell gives its place. */
export function shown(world: World, field: FieldInfo, value: Value): Value | Place {
  if (field.allowed !== CELL || typeof value !== 'number') return value;
  return value === NOWHERE ? null : placeOf(world, value);
}

export function writesIn(
  world: World,
  steps: readonly StepRecord[],
  wanted: (change: Change) => boolean,
): Write[] {
  return steps.flatMap(({ name, changes }) =>
    changes.filter(wanted).map(({ field, at, before, after }) => ({
      system: name,
      field: field.name,
      before: shown(world, field, before),
      after: shown(world, field, after),
      ...(field.per === 'Band' ? { band: at } : field.per !== 'Tunnel' && { cell: placeOf(world, at) }),
    })),
  );
}

/** A value for people. */
export function spellValue(field: string, value: Value | Place): string {
  if (value === null || value === '') return 'none';
  if (typeof value !== 'number') return String(value);
  if (field === 'Cell.phase') return Object.keys(Phase)[value].toLowerCase();
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(4)));
}
