import type { Run } from '../../engine/run/run.ts';
import { shareOf, type Verdict } from '../../modes/puzzle/judge.ts';
import { nameOfClause, spellReading } from '../../modes/puzzle/words.ts';
import type { PlanRefusal } from '../../players/insight/plan.ts';
import type { Input } from '../input/input.ts';
import type { Cue, Lesson } from './lesson.ts';

/** Why the move that a lesson shows can no longer be made. */
const HITCHES: Partial<Record<PlanRefusal, string>> = {
  thread: 'The thread ran out',
  frozen: 'A frozen cell cannot be changed',
  true: 'The weave beside it no longer matches',
};

/** One try at a lesson: what to show, and whether it is won or lost. It knows no DOM. */
export class Attempt {
  cue: Cue;
  verdict: Verdict = 'open';
  /** Why it was lost. */
  reason = '';

  readonly #lesson: Lesson;
  readonly #run: Run;
  readonly #input: Input;
  /** Bands dived. */
  #depth = 0;

  constructor(lesson: Lesson, run: Run, input: Input) {
    this.#lesson = lesson;
    this.#run = run;
    this.#input = input;
    this.cue = lesson.cue(run.world);
  }

  /** Whether the clock should wait for the player. */
  get waits(): boolean {
    return typeof this.cue.gesture === 'object';
  }

  /** The goal in words, and the share of it that is done. */
  get progress(): { text: string; share: number } {
    const { standing, world } = this.#run;
    if (!standing) {
      const [dived, lap] = [Math.round(this.#depth), world.shape.bands];
      return { text: `Bands dived ${Math.min(dived, lap)}/${lap}`, share: Math.min(1, dived / lap) };
    }
    const [[clause], [value]] = [standing.puzzle.goal.reach, standing.values];
    const reading = clause.least === undefined ? value : spellReading(clause, Math.min(value, clause.least));
    return { text: `${nameOfClause(clause)} ${reading}`, share: shareOf(clause, value) };
  }

  dive(bands: number): void {
    if (this.cue.gesture !== 'dive') return;
    this.#depth = Math.max(0, this.#depth + bands);
    this.judge();
  }

  /** Call after every tick, move and undo. */
  judge(): void {
    if (this.verdict !== 'open') return;
    const { standing, world } = this.#run;
    this.verdict = standing?.verdict ?? (this.progress.share === 1 ? 'won' : 'open');
    this.cue = this.#lesson.cue(world);
    const { gesture } = this.cue;
    const hitch = this.verdict === 'open' && typeof gesture === 'object' && this.#input.plan(gesture).refusal;
    if (hitch) this.verdict = 'lost';
    if (this.verdict === 'lost') this.reason = (hitch && HITCHES[hitch]) || this.#lesson.missed;
    if (this.verdict !== 'open')
      this.cue = { say: this.verdict === 'won' ? 'Well done' : `${this.reason}. Try again` };
  }
}
