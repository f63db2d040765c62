// Each loop in a bundled mod calls `lap`, so that an endless one throws and does not hang the game. It counts rounds
// and not time, so the same run stops at the same place on every machine.

/** For one call of a quirk's code. It allows every cell of the largest tunnel to visit every other, four times. */
const LAP_LIMIT = 2_000_000;

/** What the bundler puts at the start of each loop's body. */
export const LAP_CALL = 'octaveLap();';

let left = Number.POSITIVE_INFINITY;

export function lap(): void {
  if (--left < 0) throw new RangeError('a loop does not end');
}

export function withinLaps<Result>(work: () => Result): Result {
  const outer = allowLaps(LAP_LIMIT);
  try {
    return work();
  } finally {
    allowLaps(outer);
  }
}

/** Gives back what was left before. */
export function allowLaps(laps: number): number {
  const before = left;
  left = laps;
  return before;
}
