/** Shares of the full width and height at which a frame can be drawn. */
export const SCALES = [1, 0.8, 2 / 3, 0.5, 0.4, 1 / 3, 0.25, 0.2, 0.15];

/** Drawing may take this long, which leaves the rest of a 60 Hz frame to the rules, the page and the browser. */
const BUDGET_MS = 9;
/** A finer scale must promise to fit this share of the budget, so that the choice does not flutter. */
const HEADROOM = 0.75;
const SLOW_FRAMES = 3;
const QUICK_FRAMES = 90;

/** Picks the resolution of moving pictures from what the last frames cost. */
export class Governor {
  /** An index into `SCALES`. */
  level = 0;
  #slow = 0;
  #quick = 0;
  #leastSlowMs = Infinity;

  record(ms: number): void {
    const over = ms > BUDGET_MS;
    this.#slow = over ? this.#slow + 1 : 0;
    this.#leastSlowMs = over ? Math.min(ms, this.#leastSlowMs) : Infinity;
    const roomy = this.level > 0 && this.#costAt(this.level - 1, ms) < BUDGET_MS * HEADROOM;
    this.#quick = roomy ? this.#quick + 1 : Math.max(0, this.#quick - 5);
    if (this.#quick >= QUICK_FRAMES) this.#move(this.level - 1);
    if (this.#slow < SLOW_FRAMES) return;
    const fitting = SCALES.findIndex((_, level) => this.#costAt(level, this.#leastSlowMs) <= BUDGET_MS);
    this.#move(fitting < 0 ? SCALES.length - 1 : fitting);
  }

  #costAt(level: number, ms: number): number {
    return ms * (SCALES[level] / SCALES[this.level]) ** 2;
  }

  #move(level: number): void {
    this.level = level;
    this.#slow = 0;
    this.#quick = 0;
    this.#leastSlowMs = Infinity;
  }
}
