import * as v from 'valibot';

const STORAGE_KEY = 'octave.lessons';

const ProgressSchema = v.object({
  /** The names of the lessons that have been won. */
  done: v.fallback(v.array(v.string()), []),
  /** The player has come to the end of the course, or gone to play without it. */
  over: v.fallback(v.boolean(), false),
});

export type Progress = Readonly<v.InferOutput<typeof ProgressSchema>>;

/** Stands in for the storage where that is forbidden or full. */
let remembered: Progress | undefined;

export function progress(): Progress {
  try {
    return remembered ?? v.parse(ProgressSchema, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}'));
  } catch {
    return v.parse(ProgressSchema, {});
  }
}

export function noteProgress(changes: Partial<Progress>): void {
  const next = { ...progress(), ...changes };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(next));
    remembered = undefined;
  } catch {
    remembered = next;
  }
}
