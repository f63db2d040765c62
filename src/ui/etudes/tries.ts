import type { TimedAction } from '../../engine/setup/action.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import type { Puzzle } from '../../modes/puzzle/goal.ts';
import { tryMoves } from '../../modes/puzzle/tries.ts';
import { nextStep, type Step, spellStep } from '../../players/hints/solution.ts';
import type { Session } from '../session.ts';

/** A hint first gives a thought, then points at a move, then makes it. */
export interface Hint {
  readonly stage: 'thought' | 'pointed' | 'shown';
  readonly text: string;
  readonly step?: Step;
}

/** A player's tries at one puzzle: time that runs both ways, and hints. It knows no DOM. */
export class Tries {
  readonly setup: Setup;
  readonly puzzle: Puzzle;
  hint: Hint | null = null;

  readonly #session: Session;
  /** The moves of this try. Those after a rewind stay, until play goes on from there. */
  #tape: readonly TimedAction[] = [];

  constructor(session: Session, puzzle: Puzzle) {
    this.#session = session;
    this.setup = session.run.setup;
    this.puzzle = puzzle;
  }

  get tape(): readonly TimedAction[] {
    return this.#tape;
  }

  /** Whether the hint, and not the player, made the latest move. */
  get wasShown(): boolean {
    return this.hint?.stage === 'shown' && this.#tape.length > 0 && !this.#nextStep();
  }

  /** Call after every tick, move and undo. */
  record(): void {
    const { log } = this.#session.run;
    if (log.length !== this.#tape.length && this.hint?.step) this.hint = this.#thought();
    this.#tape = [...log];
  }

  /** Goes to the start of any tick, earlier or later. */
  seek(tick: number): void {
    this.#open(
      this.#tape.filter(([made]) => made < tick),
      tick,
    );
  }

  retry(): void {
    this.#tape = [];
    this.hint &&= this.#thought();
    this.seek(0);
  }

  /** What `askHint` would do now, or null if there is no more to tell. */
  get nextHint(): Hint['stage'] | null {
    if (!this.hint && this.puzzle.hint) return 'thought';
    if (!this.#nextStep()) return null;
    return this.hint?.stage === 'pointed' ? 'shown' : 'pointed';
  }

  askHint(): void {
    const stage = this.nextHint;
    const step = this.#nextStep();
    if (stage === 'thought') this.hint = this.#thought();
    if (stage === 'thought' || !stage || !step) return;
    const text = stage === 'shown' ? spellStep(step) : `The next move is here, at tick ${step.tick}.`;
    this.hint = { stage, text, step };
    this.#tape = stage === 'shown' ? [...step.before, ...step.moves] : step.before;
    this.#open(this.#tape, step.tick);
  }

  #thought(): Hint | null {
    return this.puzzle.hint ? { stage: 'thought', text: this.puzzle.hint } : null;
  }

  #nextStep(): Step | null {
    return nextStep(this.puzzle.solution ?? [], this.#tape);
  }

  #open(moves: readonly TimedAction[], tick: number): void {
    this.#session.open(tryMoves(this.setup, moves, tick), { kind: this.#session.kind, clock: 'paused' });
  }
}
