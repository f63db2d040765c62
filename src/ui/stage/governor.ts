/** Shares of the full width and height at which a frame can be drawn. */
export const SCALES = [1, 0.8, 2 / 3, 0.5, 0.4, 1 / 3, 0.25, 0.2, 1 / 6];

/** Painting a frame and showing it may take this long. Coarse pictures are to come at 60 Hz, but 30 Hz is worth a full one. */
const BUDGET_MS = { full: 26, coarse: 13 };
/** A finer scale must promise to fit this share of the budget, so that the choice does not flutter. */
const HEADROOM = 0.85;
/** Frames are judged in batches of this many, or of fewer once they have overrun by `PATIENCE_MS` in all. */
const BATCH = 24;
const SMALLEST_BATCH = 5;
const PATIENCE_MS = 50;

function budgetAt(level: number): number {
  return level === 0 ? BUDGET_MS.full : BUDGET_MS.coarse;
}

/** Picks the resolution of moving pictures from what the last frames cost. */
export class Governor {
  /** An index into `SCALES`. */
  level = 0;
  #costs: number[] = [];

  record(ms: number): void {
    const costs = this.#costs;
    costs.push(ms);
    costs.sort((a, b) => a - b);
    // The quicker frames tell what drawing costs. The slow ones are mostly interruptions, which no scale mends.
    const usual = costs[Math.floor(costs.length / 3)];
    const overrun = (usual - budgetAt(this.level)) * costs.length;
    if (costs.length < (overrun > PATIENCE_MS ? SMALLEST_BATCH : BATCH)) return;
    costs.length = 0;
    const costAt = (level: number): number => usual * (SCALES[level] / SCALES[this.level]) ** 2;
    const finer = SCALES.findIndex((_, level) => costAt(level) < budgetAt(level) * HEADROOM);
    let level = finer >= 0 ? Math.min(finer, this.level) : this.level;
    while (level < SCALES.length - 1 && costAt(level) > budgetAt(level)) level++;
    this.level = level;
  }
}
