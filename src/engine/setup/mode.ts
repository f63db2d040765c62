import type * as v from 'valibot';
import type { Shape } from '../../../components/geometry.ts';
import type { News } from '../../../components/news.ts';
import type { Outcome } from '../../../components/stores.ts';
import type { World } from '../../../components/world.ts';
import { CLASSIC, type Edition } from '../editions/editions.ts';
import type { TimedAction } from './action.ts';
import type { Frame } from './frame.ts';
import type { Setup } from './setup.ts';

// A mode declares what it adds to the engine's types by merging into these. Only an interface can be merged into.
// biome-ignore-start lint/suspicious/noEmptyInterface: see above
/** Fields of a setup. */
export interface ModeSetup {}
/** The same fields, as `setupFrom` takes them. */
export interface ModeOptions {}
/** Fields of a board. */
export interface ModeBoard {}
/** Moves, by verb. */
export interface ModeMoves {}
/** What its judge keeps on a run. */
export interface ModeRun {}
/** Fields of a run's state. */
export interface ModeState {}
// biome-ignore-end lint/suspicious/noEmptyInterface: see above

/** A setup, and the moves that have been made in it. */
export interface History {
  readonly setup: Setup;
  readonly log: readonly TimedAction[];
}

/** The part of a run that a mode sees. */
export interface Played extends History, ModeRun {
  readonly world: World;
}

/** The arguments of each verb. */
export type Verbs = Record<string, v.GenericSchema[]>;

/** For a mode whose run goes through several worlds. Each of its own moves leads to the next world. */
export interface Course {
  /** The shape of the world that `moves` of the mode's own moves lead to, and which of them may be made there. */
  stage(edition: Edition, moves: number): { readonly shape: Shape; readonly verbs: Verbs };
  /** The world that the log leads to, at its first tick. `from` is the world that was just won. */
  world(history: History, from?: World): World;
  /** Whether another world follows a win in the one that the log leads to. */
  goesOn(history: History): boolean;
  /** How many worlds have been won, given how the latest stands. */
  cleared(history: History, outcome: Outcome): number;
  /** The names of the quirks in the worlds that have been left behind. */
  pastQuirks(history: History): string[];
}

/** For a mode that follows a run as it is played. What it keeps on the run must be immutable, since forks share it. */
export interface Judge {
  start(run: Played): void;
  /** `news` is what the move caused. */
  afterMove(run: Played, news: readonly News[]): void;
  afterTick(run: Played): void;
  /** For a run that was put back from a snapshot, which holds only the world. */
  restore(run: Played): void;
}

/** A way to play. The engine calls whichever parts a mode has, and a mode with none is one world played to its end. */
export interface Mode {
  /** Whether a setup is for this mode. It is also asked of input that has not been checked yet. */
  claims(input: unknown): boolean;
  /** The fields that it adds to a setup. They are saved and sealed with the rest. */
  readonly fields?: Record<string, (frame: Frame) => v.GenericSchema>;
  /** Schemas that take the place of a setup's usual ones. */
  readonly narrows?: v.ObjectEntries;
  /** The editions that it can be played in, oldest first. By default, all of them. */
  readonly editions?: readonly Edition[];
  /** The fields that it adds to a board. */
  boardFields?(frame: Frame): v.ObjectEntries;
  readonly course?: Course;
  readonly judge?: Judge;
  state?(run: Played): ModeState;
}

const SINGLE_WORLD: Mode = { claims: () => true };
const installed: Mode[] = [];

export function installMode(mode: Mode): void {
  installed.push(mode);
}

export function modeOf(setup: unknown): Mode {
  return installed.find((mode) => mode.claims(setup)) ?? SINGLE_WORLD;
}

/** The edition that a stored file or link means when it names none: the first that its mode was released in. */
export function impliedEdition(stored: unknown): Edition {
  return modeOf(stored).editions?.[0] ?? CLASSIC;
}

/** The schemas that a frame's mode adds to a setup's, or puts in their place. */
export function modeEntries(frame: Frame): v.ObjectEntries {
  const { fields = {}, narrows } = frame.mode;
  const added = Object.entries(fields).map(([name, schemaFor]) => [name, schemaFor(frame)]);
  return { ...Object.fromEntries(added), ...narrows };
}

/** The names of the fields that any mode adds to a setup. */
export function modeFieldNames(): string[] {
  return installed.flatMap(({ fields = {} }) => Object.keys(fields));
}

/** Just the fields of a setup that its mode has added. */
export function modeFieldsOf(setup: Setup): ModeSetup {
  const { fields = {} } = modeOf(setup);
  return Object.fromEntries(Object.entries(setup).filter(([name]) => Object.hasOwn(fields, name)));
}
