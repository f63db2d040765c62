import { signal } from '@preact/signals';
import type { TimedAction } from '../../../engine/setup/action.ts';
import type { Puzzle } from '../../../modes/puzzle/goal.ts';
import { tryMoves } from '../../../modes/puzzle/tries.ts';
import { counted } from '../../../players/hints/counted.ts';
import { nextStep, type Step, spellStep } from '../../../players/hints/solution.ts';
import type { Session, SessionOptions } from '../../session/session.ts';

/** A puzzle's clock stands until it is told to run, and stops at the verdict. */
export const PUZZLE_SESSION: SessionOptions = {
  clock: 'paused',
  rewinds: true,
  halts: ({ standing }) => standing?.verdict !== 'open',
};

/** A hint first gives a thought, then points at a move, then makes it. */
export interface Hint {
  readonly stage: 'thought' | 'pointed' | 'shown';
  readonly text: string;
  readonly step?: Step;
}

/** A player's tries at one puzzle: time that runs both ways, and hints. It knows no DOM. */
export class Tries {
  /** The moves of this try. Those after a rewind stay, until play goes on from there. */
  readonly tape = signal<readonly TimedAction[]>([]);
  readonly hint = signal<Hint | null>(null);

  readonly #session: Session;
  readonly #puzzle: Puzzle;

  constructor(session: Session, puzzle: Puzzle) {
    this.#session = session;
    this.#puzzle = puzzle;
    this.tape.value = [...session.run.log];
    // Rewinding is free, so a turn need never wait in a queue: it plays out as it is made.
    session.clock.subscribe((clock) => {
      if (clock === 'paused' && session.world.rules.turns) session.clock.value = 'waiting';
    });
    session.events.on('news', () => {
      const { log } = session.run;
      if (String(log) === String(this.tape.value)) return;
      this.tape.value = [...log];
      this.hint.value &&= this.#thought();
    });
  }

  /** Whether the hint, and not the player, made the latest move. */
  get wasShown(): boolean {
    return this.hint.value?.stage === 'shown';
  }

  /** Goes to any tick, earlier or later, with the moves that were made up to and on it. */
  seek(tick: number): void {
    this.#session.open(tryMoves(this.#session.run.setup, this.tape.value, tick));
  }

  retry(): void {
    this.tape.value = [];
    this.hint.value &&= this.#thought();
    this.seek(0);
  }

  /** What `askHint` would do now, or null if there is no more to tell. */
  get nextHint(): Hint['stage'] | null {
    const hint = this.hint.value;
    if (!hint && this.#puzzle.hint) return 'thought';
    if (!this.#puzzle.solution) return null;
    return hint?.stage === 'pointed' && hint.step ? 'shown' : 'pointed';
  }

  askHint(): void {
    const stage = this.nextHint;
    if (stage === 'thought' || !stage) this.hint.value = this.#thought();
    else this.#follow(stage, nextStep(this.#session.run.setup, this.tape.value));
  }

  #follow(stage: 'pointed' | 'shown', step: Step | null): void {
    if (!step) {
      this.hint.value = {
        stage: this.wasShown ? 'shown' : 'pointed',
        text: 'No more moves are needed. Let time run.',
      };
      return;
    }
    const astray = this.tape.value.length - step.kept.length;
    const next =
      step.moves.length === 0
        ? ''
        : stage === 'shown'
          ? spellStep(step)
          : `The next move is here, at tick ${step.tick}.`;
    const undone =
      stage === 'shown'
        ? `Took back ${counted(astray, 'move')}.`
        : `Show will take back ${counted(astray, 'move')} of yours.`;
    this.hint.value = { stage, step, text: astray > 0 ? `${next} ${undone}`.trim() : next };
    if (stage === 'shown') this.tape.value = [...step.kept, ...step.moves].sort(([a], [b]) => a - b);
    this.seek(step.tick);
  }

  #thought(): Hint | null {
    const text = this.#puzzle.hint;
    return text ? { stage: 'thought', text } : null;
  }
}
