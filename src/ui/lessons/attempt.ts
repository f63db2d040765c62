import type { News, NewsKind } from '../../../components/news.ts';
import type { World } from '../../../components/world.ts';
import { previewOf } from '../../insight/foresight.ts';
import type { Input } from '../input/input.ts';
import type { Cue, Goal, Lesson, Standing } from './lesson.ts';

export type Verdict = 'open' | 'won' | 'lost';

/** With no move and no gain for this many ticks, nothing more is coming. */
const PATIENCE_TICKS = 16;
/** However busy the player is, the lesson's rain is long gone by now. */
const LONGEST_TICKS = 60;

/** One try at a lesson: what to show, and whether it is won or lost. It knows no DOM. */
export class Attempt implements Standing {
  readonly world: World;
  readonly seen: Partial<Record<NewsKind, number>> = {};
  depth = 0;
  goal: Goal;
  cue: Cue;
  verdict: Verdict = 'open';

  readonly #lesson: Lesson;
  readonly #input: Input;
  #tick = 0;
  #busyAt = 0;

  constructor(lesson: Lesson, world: World, input: Input) {
    this.#lesson = lesson;
    this.#input = input;
    this.world = world;
    this.goal = lesson.goal(this);
    this.cue = lesson.cue(this);
  }

  /** Whether the clock should wait for the player. */
  get waits(): boolean {
    return typeof this.cue.gesture === 'object';
  }

  /** Call after every tick and every move, with what is new. */
  notice(news: readonly News[]): void {
    const { tick } = this.world.Tunnel;
    // News with no tick behind it is the player's doing.
    if (tick === this.#tick) this.#busyAt = tick;
    this.#tick = tick;
    for (const { kind } of news) this.seen[kind] = (this.seen[kind] ?? 0) + 1;
    this.#judge();
  }

  dive(bands: number): void {
    if (this.cue.gesture !== 'dive') return;
    this.depth = Math.max(0, this.depth + bands);
    this.#judge();
  }

  #judge(): void {
    if (this.verdict !== 'open') return;
    const [, before] = this.goal;
    this.goal = this.#lesson.goal(this);
    this.cue = this.#lesson.cue(this);
    const [, reached, needed] = this.goal;
    if (reached > before) this.#busyAt = this.#tick;
    if (reached >= needed) this.verdict = 'won';
    else if (this.#isStuck()) this.verdict = 'lost';
    if (this.verdict !== 'open') this.cue = { readout: this.cue.readout };
  }

  #isStuck(): boolean {
    const { gesture } = this.cue;
    if (this.world.Tunnel.outcome !== 'playing') return true;
    // A dive needs nothing of the board, so it is never too late for one.
    if (gesture === 'dive') return false;
    if (this.#tick > LONGEST_TICKS || this.#tick - this.#busyAt > PATIENCE_TICKS) return true;
    return gesture !== undefined && previewOf(this.world, this.#input.plan(gesture)).refusal !== null;
  }
}
