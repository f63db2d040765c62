import type { News } from '../../../components/news.ts';
import { reaches } from '../../../components/threshold.ts';
import type { World } from '../../../components/world.ts';
import { type Clause, type Costs, clausesOf, PUZZLE_TICKS, type Puzzle } from './goal.ts';
import { MEASURES } from './measures.ts';

export type Verdict = 'open' | 'won' | 'lost';

/** A run's progress in its puzzle. It is immutable: each tick and move makes a new one, until the verdict. */
export interface Standing extends Costs {
  readonly puzzle: Puzzle;
  readonly verdict: Verdict;
  /** What lost it: a clause that was to be kept, the limit, or the end of the world. */
  readonly cause: Clause | 'limit' | 'ended' | null;
  /** The reading of each clause, in the order of `clausesOf`. */
  readonly values: readonly number[];
  /** Ticks in a row that have ended with everything reached. */
  readonly streak: number;
  /** Thread in hand at the start, less any earned by then. */
  readonly startingThread: number;
}

export function firstStanding(puzzle: Puzzle, world: World): Standing {
  const values = clausesOf(puzzle.goal).map(() => 0);
  const startingThread = world.Tunnel.thread - world.Tunnel.earned;
  const costs = { ticks: 0, thread: 0, shoves: 0 };
  return judged(
    { puzzle, verdict: 'open', cause: null, values, streak: 0, startingThread, ...costs },
    world,
    [],
  );
}

export function afterMove(standing: Standing, world: World, news: readonly News[]): Standing {
  if (standing.verdict !== 'open') return standing;
  const shoves = standing.shoves + news.filter(({ kind }) => kind === 'shoved').length;
  return judged({ ...standing, shoves }, world, news);
}

export function afterTick(standing: Standing, world: World): Standing {
  return standing.verdict === 'open' ? judged(standing, world, world.news) : standing;
}

export function meets({ least = -Infinity, most = Infinity }: Clause, value: number): boolean {
  return reaches(value, least) && reaches(most, value);
}

function judged(before: Standing, world: World, news: readonly News[]): Standing {
  const { goal, limit = PUZZLE_TICKS } = before.puzzle;
  const { tick, thread, earned, outcome } = world.Tunnel;
  const values = clausesOf(goal).map((clause, index) =>
    MEASURES[clause.of].read(world, clause, before.values[index], news),
  );
  const reached = goal.reach.every((clause, index) => meets(clause, values[index]));
  const streak = reached ? before.streak + (tick - before.ticks) : 0;
  const now = { ...before, values, streak, ticks: tick, thread: before.startingThread + earned - thread };

  const broken = goal.keep?.find((clause, index) => !meets(clause, values[goal.reach.length + index]));
  if (broken) return { ...now, verdict: 'lost', cause: broken };
  if (reached && streak >= (goal.hold ?? 0)) return { ...now, verdict: 'won' };
  if (outcome !== 'playing') return { ...now, verdict: 'lost', cause: 'ended' };
  return tick >= limit ? { ...now, verdict: 'lost', cause: 'limit' } : now;
}

/** From 0 to 1: how much of a clause is done. */
export function shareOf(clause: Clause, value: number): number {
  if (meets(clause, value)) return 1;
  const { least = 0, most = 0 } = clause;
  return value < least ? value / least : 1 / (1 + (value - most) / (most || 1));
}

/** How close the goal is, from 0 to 1, and 1 only for a win. Searches use it as their score. */
export function nearnessOf({ puzzle: { goal }, verdict, values, streak }: Standing): number {
  if (verdict === 'won') return 1;
  const reached = goal.reach.reduce((sum, clause, index) => sum + shareOf(clause, values[index]), 0);
  return (reached + (goal.hold ? streak / goal.hold : 0)) / (goal.reach.length + 1);
}

/** A standing as a run's state shows it. */
export interface GoalState extends Costs {
  readonly verdict: Verdict;
  readonly values: readonly number[];
}

export function goalStateOf({ verdict, values, ticks, thread, shoves }: Standing): GoalState {
  return { verdict, values, ticks, thread, shoves };
}
