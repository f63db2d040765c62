import { computed, signal } from '@preact/signals';
import { turns } from '../../../components/world.ts';
import type { Run } from '../../engine/run/run.ts';
import { shareOf, type Verdict } from '../../modes/puzzle/judge.ts';
import { nameOfClause, spellReading } from '../../modes/puzzle/words.ts';
import type { Input } from '../input/input.ts';
import { running } from './cues.ts';
import type { Cue, Lesson } from './lesson.ts';

/** A lesson's world stops at its verdict, and Undo goes back past ticks. */
export const LESSON_SESSION = { rewinds: true, halts: (run: Run): boolean => verdictOf(run) !== 'open' };

function verdictOf({ standing, world }: Run): Verdict {
  if (standing) return standing.verdict;
  if (world.Tunnel.outcome === 'octave') return 'won';
  return world.Tunnel.outcome === 'playing' ? 'open' : 'lost';
}

/** One try at a lesson: what to show, and whether it is won or lost. It knows no DOM. */
export class Attempt {
  /** The player has asked to be shown how. */
  readonly helped = signal(false);
  readonly #lesson: Lesson;
  readonly #input: Input;

  /** It follows the world that is drawn, and so a band that is being dragged. */
  readonly #cue = computed((): Cue | undefined => {
    const { run, shown, running: isRunning } = this.#input.session;
    if (verdictOf(run) !== 'open' || !this.#lesson.cue) return undefined;
    if (turns(shown).length > 0)
      return isRunning ? { say: 'The band turns' } : running('Run time on, to make the turn');
    return this.#lesson.cue(shown);
  });

  constructor(lesson: Lesson, input: Input) {
    const { session } = input;
    this.#lesson = lesson;
    this.#input = input;
    session.events.on('undo', () => (session.clock.value = 'waiting'));
    let asked = typeof this.cue?.gesture === 'object';
    session.events.on('news', () => {
      const asks = typeof this.cue?.gesture === 'object';
      // A player who starts the clock against a standing cue is left to it.
      if (asks && !asked && session.running) session.clock.value = 'waiting';
      asked = asks;
    });
  }

  /** None once there is a verdict, or if the player is on their own. */
  get cue(): Cue | undefined {
    return this.#hitch ? undefined : this.#cue.value;
  }

  /** Whether a turn was asked for, and the band that is being dragged has made it. */
  get dragged(): boolean {
    const { session, stroke } = this.#input;
    const asksTurn = (cue?: Cue): boolean => typeof cue?.gesture === 'object' && cue.gesture.tool === 'turn';
    return (
      Boolean(stroke.value?.columns) && asksTurn(this.#lesson.cue?.(session.world)) && !asksTurn(this.cue)
    );
  }

  /** What the player is left to work out, if anything. */
  get task(): string | undefined {
    return this.helped.value ? undefined : this.cue?.task;
  }

  get verdict(): Verdict {
    return this.#hitch ? 'lost' : verdictOf(this.#input.session.run);
  }

  /** Why it was lost. */
  get reason(): string {
    return this.#hitch ?? this.#lesson.missed;
  }

  /** The goal in words, and the share of it that is done. */
  get progress(): { text: string; share: number } | undefined {
    const { standing } = this.#input.session.run;
    if (!standing) return undefined;
    const [[clause], [value]] = [standing.puzzle.goal.reach, standing.values];
    const reading = spellReading(clause, Math.min(value, clause.least ?? value));
    return { text: `${nameOfClause(clause)} ${reading}`, share: shareOf(clause, value) };
  }

  /** Why the move that the lesson would show can no longer be made. */
  get #hitch(): string | undefined {
    const gesture = this.#cue.value?.gesture;
    const { shown, world } = this.#input.session;
    const refusal = typeof gesture === 'object' && shown === world && this.#input.plan(gesture).refusal;
    if (!refusal) return undefined;
    return refusal === 'thread' ? 'The thread ran out' : 'The board has strayed from the lesson';
  }
}
