/** The name that `typed` was most likely meant for, if any is close. */
function nearest(typed: string, names: readonly string[]): string | undefined {
  const word = typed.trim().toLowerCase().slice(0, 60);
  const scored = names.map((name) => ({ name, edits: editsBetween(word, name.toLowerCase()) }));
  const [best] = scored.sort((a, b) => a.edits - b.edits);
  return best && best.edits <= Math.min(3, Math.max(word.length, best.name.length) / 3)
    ? best.name
    : undefined;
}

/** Letters to add, drop, change or swap with the next. */
function editsBetween(a: string, b: string): number {
  const edits = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    edits[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      edits[i][j] = Math.min(
        edits[i - 1][j] + 1,
        edits[i][j - 1] + 1,
        edits[i - 1][j - 1] + Number(a[i - 1] !== b[j - 1]),
        swapped ? edits[i - 2][j - 2] + 1 : Number.POSITIVE_INFINITY,
      );
    }
  }
  return edits[a.length][b.length];
}

/** Ends a message about a name that is not known. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const meant = nearest(typed, names);
  return meant === undefined ? '' : ` (did you mean "${meant}"?)`;
}
