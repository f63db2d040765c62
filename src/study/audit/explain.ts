import type { Action } from '../../../components/action.ts';
import { CELL } from '../../../components/field.ts';
import type { FieldInfo } from '../../../components/fields.ts';
import { bandOf, NOWHERE, type Place, placeOf } from '../../../components/geometry.ts';
import { Phase } from '../../../components/stores.ts';
import type { World } from '../../../components/world.ts';
import { act } from '../../../systems/moves/act.ts';
import { SYSTEMS } from '../../../systems/order.ts';
import type { Perform } from '../../../systems/system.ts';
import { tick } from '../../../systems/tick.ts';
import { byTick, type Run } from '../../engine/run/run.ts';
import type { TimedAction } from '../../engine/setup/action.ts';
import { type Change, recordSteps, type StepRecord, type Value } from './changes.ts';
import { type Game, playThrough } from './play.ts';

// Tick N is the systems that bring the count to N, and then the moves that are made while it stands there.

/** One line of `explain --json`. A field of the Tunnel has neither a cell nor a band. */
export interface Write {
  readonly tick: number;
  readonly system: string;
  readonly field: string;
  readonly before: Value | Place;
  readonly after: Value | Place;
  readonly cell?: Place;
  readonly band?: number;
}

/** Makes a move, or with none plays a tick. */
export function playOne(world: World, move?: Action, perform?: Perform): void {
  if (move) act(world, move, perform);
  else tick(world, SYSTEMS, perform);
}

/** The same, step by step. */
export function recordOne(world: World, move?: Action): StepRecord[] {
  return recordSteps(world, (perform) => playOne(world, move, perform));
}

/** Plays a game, and leaves each tick and move from tick `from` on for `play` to make. */
export function follow(
  game: Game,
  from: number,
  play: (world: World, tick: number, move?: Action) => void,
): void {
  playThrough(game, (world) => {
    const one = (now: number, move?: Action): void =>
      now < from ? playOne(world, move) : play(world, now, move);
    return { move: (move) => one(world.Tunnel.tick, move), tick: () => one(world.Tunnel.tick + 1) };
  });
}

/** Passes on every write from tick `from` to the game's last, in order. */
export function eachWrite(game: Game, from: number, see: (write: Write) => void): void {
  follow(game, from, (world, now, move) => writesIn(world, now, recordOne(world, move)).forEach(see));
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

/** Which writes are asked about. With both a cell and a band, those of either are. */
export type Question = Partial<Pick<Write, 'cell' | 'band' | 'field' | 'system'>>;

export function answers(write: Write, { cell, band, field, system }: Question): boolean {
  const isThere =
    (cell && String(cell) === String(write.cell)) || (band !== undefined && band === write.band);
  return (
    (isThere || (!cell && band === undefined)) &&
    (field ?? write.field) === write.field &&
    (system ?? write.system) === write.system
  );
}

/** It counts up in most cells on every tick, which would bury the rest. */
export const BUSY_FIELD = 'Cell.still';

/** A field that holds a cell gives its place. */
export function shown(world: World, field: FieldInfo, value: Value): Value | Place {
  if (field.allowed !== CELL || typeof value !== 'number') return value;
  return value === NOWHERE ? null : placeOf(world, value);
}

export function writeOf(
  world: World,
  now: number,
  system: string,
  { field, at, before, after }: Change,
): Write {
  const { per } = field;
  const band = per === 'Band' ? at : per === 'Turn' ? bandOf(world, at) : undefined;
  return {
    tick: now,
    system,
    field: field.name,
    before: shown(world, field, before),
    after: shown(world, field, after),
    ...(band !== undefined ? { band } : per !== 'Tunnel' && { cell: placeOf(world, at) }),
  };
}

export function writesIn(world: World, now: number, steps: readonly StepRecord[]): Write[] {
  return steps.flatMap(({ name, changes }) => changes.map((change) => writeOf(world, now, name, change)));
}

/** A value for people. */
export function spellValue(field: string, value: Value | Place, digits = 4): string {
  if (value === null || value === '') return 'none';
  if (typeof value !== 'number') return String(value);
  if (field === 'Cell.phase') return Object.keys(Phase)[value].toLowerCase();
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(digits)));
}

/** A write's two values, with as many digits as it takes to tell them apart. */
export function spellChange(write: Write, digits = 4): string[] {
  const [before, after] = [write.before, write.after].map((value) => spellValue(write.field, value, digits));
  return before === after && digits < 17 ? spellChange(write, digits + 1) : [before, after];
}

export function spellPlace({ cell, band }: Write): string {
  return cell?.join() ?? (band === undefined ? '' : `band ${band}`);
}
