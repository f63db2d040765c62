import { closest, distance } from 'fastest-levenshtein';

/** The end of a message about an unknown name: a suggestion if one of `names` is close, and otherwise nothing. */
export function didYouMean(typed: string, names: readonly string[]): string {
  if (names.length === 0) return '';
  const word = typed.trim().toLowerCase().slice(0, 60);
  const lowered = names.map((name) => name.toLowerCase());
  const best = closest(word, lowered);
  const isClose = distance(word, best) <= editsAllowed(Math.max(word.length, best.length));
  return isClose ? ` (did you mean "${names[lowered.indexOf(best)]}"?)` : '';
}

/** Two swapped letters count as two edits, so all but the shortest names allow that many. */
function editsAllowed(length: number): number {
  return length < 4 ? 1 : length < 9 ? 2 : 3;
}
