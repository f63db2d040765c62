import * as v from 'valibot';
import { keepProgress } from '../saves/progress.ts';

const ProgressSchema = v.object({
  /** The names of the lessons that have been won. */
  done: v.fallback(v.array(v.string()), []),
  /** The player has come to the end of the course, or gone to play without it. */
  over: v.fallback(v.boolean(), false),
});

export const progress = keepProgress('lessons', ProgressSchema, (kept, added) => ({
  done: [...new Set([...kept.done, ...added.done])],
  over: kept.over || added.over,
}));
