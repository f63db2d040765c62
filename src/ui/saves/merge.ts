import { outcomeIn, type Recording } from '../../engine/files/recording.ts';
import { sortedJson } from '../../engine/input/json.ts';
import type { Costs } from '../../modes/puzzle/goal.ts';

// What happens when two versions of something meet, whether they come from a tab, a file, a link or a backup.
// A version is dropped only if the one that stays contains all of it. Nothing here touches storage.

export function hasEnded(recording: Recording): boolean {
  return outcomeIn(recording) !== 'playing';
}

/** Whether `later` is the run `earlier`, or that run played on. Both must be of one world. */
export function contains(later: Recording, earlier: Recording): boolean {
  const { actions, snapshot, checks, board } = earlier;
  const nextTick = later.actions[actions.length]?.[0] ?? later.snapshot.tick;
  const goesOn = later.actions.length > actions.length || nextTick > snapshot.tick;
  return (
    (goesOn ? nextTick >= snapshot.tick : later.hash === earlier.hash) &&
    actions.every((action, index) => action.every((part, at) => part === later.actions[index]?.[at])) &&
    // The same moves give another game on another board, or under a mod that has been edited.
    String(checks.at(-1)) === String(later.checks[checks.length - 1]) &&
    sortedJson(board) === sortedJson(later.board) &&
    !(goesOn && hasEnded(earlier))
  );
}

/** The player's own runs outrank guests, and scored runs outrank unscored ones. */
function standingOf({ guest, scored }: Recording): number {
  return (guest ? 0 : 2) + (scored === false ? 0 : 1);
}

/** Whether keeping `run` makes `other` redundant. */
function covers(run: Recording, other: Recording): boolean {
  if (standingOf(run) < standingOf(other)) return false;
  if (run.seal !== other.seal) {
    const keepsName = !other.name || other.name === run.name || (!run.name && run.guest === other.guest);
    return keepsName && contains(run, other);
  }
  // A player who finishes the same game twice has two runs.
  const playedTwice = run.savedAt !== other.savedAt && !other.guest && hasEnded(run);
  return !playedTwice && contains(run, other);
}

/** For two copies stored under one id: the newer, with any name or standing that only the older has. */
export function mergeCopies(newer: Recording, older: Recording): Recording {
  const { guest, scored } = standingOf(older) > standingOf(newer) ? older : newer;
  return { ...newer, guest, scored, name: newer.name ?? older.name, hinted: newer.hinted ?? older.hinted };
}

export interface KeptRun {
  readonly recording: Recording;
  /** It is its world's run in progress. */
  readonly inPlay: boolean;
}

export interface Placement<Kept> extends KeptRun {
  /** The kept run that already contains the incoming one, if any does. */
  readonly holder?: Kept;
  /** The kept runs to remove once `recording` is stored. */
  readonly replaces: readonly Kept[];
}

/**
 * Decides what to store when a run comes into a world that has the runs `kept`. With a `holder` and nothing to
 * replace, there is nothing to store. `vacant` says that the world has no run in progress.
 */
export function placeRun<Kept extends KeptRun>(
  incoming: Recording,
  kept: readonly Kept[],
  vacant: boolean,
): Placement<Kept> {
  const holder = kept.find(({ recording }) => covers(recording, incoming));
  if (holder) {
    const name = holder.recording.name ?? incoming.name;
    const replaces = name === holder.recording.name ? [] : [holder];
    return { recording: { ...holder.recording, name }, inPlay: holder.inPlay, holder, replaces };
  }
  const replaces = kept.filter(({ recording }) => covers(incoming, recording));
  const name = replaces.find(({ recording }) => recording.name)?.recording.name ?? incoming.name;
  const playable = !!incoming.scored && !incoming.guest && !incoming.board && !hasEnded(incoming);
  const inPlay = playable && (vacant || replaces.some((run) => run.inPlay));
  return { recording: { ...incoming, name }, inPlay, replaces };
}

/**
 * What a tab does on finding that its world's save has changed: `overwrite` it, `yield` to it, or `fork`, which
 * keeps the tab's line of play beside it. `stored` is missing if the run has ended or cannot be read.
 */
export function meetSave(
  onScreen: Recording,
  stored: Recording | undefined,
  hasUnsavedMoves: boolean,
): 'overwrite' | 'yield' | 'fork' {
  if (stored && contains(onScreen, stored)) return 'overwrite';
  return hasUnsavedMoves && !(stored && contains(stored, onScreen)) ? 'fork' : 'yield';
}

/** An edit overwrites only the version that it was made from. `stored` is missing if the draft was deleted. */
export function meetDraft(base: object, stored: object | undefined): 'overwrite' | 'fork' | 'deleted' {
  if (!stored) return 'deleted';
  return sortedJson(base) === sortedJson(stored) ? 'overwrite' : 'fork';
}

/** An incoming draft never replaces one. It is added, unless the very same puzzle is kept already. */
export function newDrafts<Draft extends { readonly situation: object }>(
  incoming: readonly Draft[],
  kept: readonly Draft[],
): Draft[] {
  const known = new Set(kept.map(({ situation }) => sortedJson(situation)));
  const byContent = new Map(incoming.map((draft) => [sortedJson(draft.situation), draft]));
  return [...byContent].filter(([content]) => !known.has(content)).map(([, draft]) => draft);
}

export interface Lessons {
  /** The names of the lessons that have been won. */
  readonly done: readonly string[];
  /** The player has reached the end of the course, or has gone to play without it. */
  readonly over: boolean;
}

export function mergeLessons(a: Lessons, b: Lessons): Lessons {
  return { done: [...new Set([...a.done, ...b.done])], over: a.over || b.over };
}

/** For each étude that has been won, the least of each cost in any win. */
export type Bests = Readonly<Record<string, Costs>>;

export function mergeBests(a: Bests, b: Bests): Bests {
  const merged = Object.entries(b).map(([id, costs]) => {
    const least = (cost: keyof Costs): number => Math.min(costs[cost], a[id]?.[cost] ?? Infinity);
    return [id, { ticks: least('ticks'), thread: least('thread'), shoves: least('shoves') }];
  });
  return { ...a, ...Object.fromEntries(merged) };
}

/** How many tunnels a Descent cleared, and the tick at which it cleared the last of them. */
export interface Depth {
  readonly cleared: number;
  readonly ticks: number;
}

export function mergeDepths(a: Depth, b: Depth): Depth {
  return (b.cleared - a.cleared || a.ticks - b.ticks) > 0 ? b : a;
}

/** By the name of a light. */
export type Depths = Readonly<Record<string, Depth>>;

export function mergeEachDepth(a: Depths, b: Depths): Depths {
  const merged = Object.entries(b).map(([light, depth]) => [light, mergeDepths(a[light] ?? depth, depth)]);
  return { ...a, ...Object.fromEntries(merged) };
}
