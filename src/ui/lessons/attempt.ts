import { signal } from '@preact/signals';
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
  readonly #input: Input;
  /** Bands dived. */
  readonly #depth = signal(0);

  constructor(lesson: Lesson, input: Input) {
    const { session } = input;
    this.#lesson = lesson;
    this.#input = input;
    this.cue = lesson.cue(session.world);
    session.events.on('news', (_, seconds) => {
      const waited = this.waits;
      this.#judge();
      if (this.verdict === 'lost') session.clock.value = 'paused';
      // A player who starts the clock against a standing cue is left to it.
      else if (this.waits && session.running && !(waited && seconds > 0)) session.clock.value = 'waiting';
    });
  }

  /** Whether the clock should wait for the player. */
  get waits(): boolean {
    return typeof this.cue.gesture === 'object';
  }

  /** The goal in words, and the share of it that is done. */
  get progress(): { text: string; share: number } {
    const { standing, world } = this.#input.session.run;
    if (!standing) {
      const [dived, lap] = [Math.round(this.#depth.value), world.shape.bands];
      return { text: `Bands dived ${Math.min(dived, lap)}/${lap}`, share: Math.min(1, dived / lap) };
    }
    const [[clause], [value]] = [standing.puzzle.goal.reach, standing.values];
    const reading = clause.least === undefined ? value : spellReading(clause, Math.min(value, clause.least));
    return { text: `${nameOfClause(clause)} ${reading}`, share: shareOf(clause, value) };
  }

  dive(bands: number): void {
    if (this.cue.gesture !== 'dive') return;
    this.#depth.value = Math.max(0, this.#depth.value + bands);
    this.#judge();
  }

  #judge(): void {
    if (this.verdict !== 'open') return;
    const { standing, world } = this.#input.session.run;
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
