import type { Action, Refusal } from '../../components/action.ts';
import type { News } from '../../components/news.ts';
import type { World } from '../../components/world.ts';
import type { Bot } from '../bots/bot.ts';
import { advance, isOver, play, type Run } from '../run/run.ts';
import { Events } from './events.ts';

/** What the run on screen is for. Only a `scored` one is saved and scored; a `watch` or `backdrop` takes no moves. */
export type Kind = 'scored' | 'practice' | 'lesson' | 'lab' | 'watch' | 'backdrop';

/** A `waiting` clock starts at the player's first move; a `paused` one only when told to. */
export type Clock = 'waiting' | 'running' | 'paused';

export type PageRefusal = Refusal | 'watching';

export interface Opening {
  readonly kind: Kind;
  readonly clock?: Clock;
  /** Moves before each tick, in the player's place. */
  readonly bot?: Bot;
}

const TICKS_PER_SECOND = 2;
export const SPEEDS = [1, 2, 4, 8];

type SessionEvents = {
  /** The run on screen is about to be put away. */
  leave: [];
  open: [];
  /** After every tick and every move, with what is new. A tick takes `seconds` on screen; a move takes none. */
  news: [news: readonly News[], seconds: number];
  tick: [];
  move: [action: Action];
  refusal: [action: Action, why: PageRefusal];
  /** The clock or its speed changed. */
  clock: [];
  /** The game has just ended, in front of the player. */
  end: [];
};

/** The run on screen and its clock. Every move and tick in the page passes through here. It knows no DOM. */
export class Session extends Events<SessionEvents> {
  run: Run;
  kind: Kind = 'backdrop';
  bot: Bot | undefined;
  clock: Clock = 'paused';
  speed = 1;
  /** The part of a tick that has passed since the last. */
  #due = 0;

  constructor(run: Run) {
    super();
    this.run = run;
  }

  get world(): World {
    return this.run.world;
  }

  get playable(): boolean {
    return this.kind !== 'watch' && this.kind !== 'backdrop';
  }

  open(run: Run, { kind, clock = 'waiting', bot }: Opening): void {
    this.emit('leave');
    if (kind !== this.kind) this.speed = 1;
    Object.assign(this, { run, kind, clock, bot });
    this.#due = 0;
    this.emit('open');
    this.emit('clock');
  }

  /** The player's move. */
  play(action: Action): PageRefusal | null {
    const refusal = this.playable ? this.#move(action) : 'watching';
    if (refusal) this.emit('refusal', action, refusal);
    return refusal;
  }

  setClock(clock: Clock): void {
    if (clock === this.clock) return;
    this.clock = clock;
    this.emit('clock');
  }

  /** Starts a clock that was waiting for the player. */
  wake(): void {
    if (this.clock === 'waiting') this.setClock('running');
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.emit('clock');
  }

  /** Plays ticks at once, and leaves the clock paused. */
  step(ticks = 1, secondsEach = 0): void {
    this.setClock('paused');
    for (let done = 0; done < ticks && !isOver(this.run); done++) this.#tick(secondsEach);
  }

  /** Lets real time pass. */
  elapse(seconds: number): void {
    if (this.clock !== 'running') return;
    const pace = TICKS_PER_SECOND * this.speed;
    this.#due += seconds * pace;
    while (this.#due >= 1 && this.clock === 'running' && !isOver(this.run)) {
      this.#due--;
      this.#tick(1 / pace);
    }
    this.#due %= 1;
  }

  #move(action: Action): Refusal | null {
    const { news } = this.world;
    const old = news.length;
    const refusal = play(this.run, action);
    if (refusal) return refusal;
    this.emit('news', news.slice(old), 0);
    this.emit('move', action);
    if (isOver(this.run)) this.emit('end');
    return null;
  }

  #tick(seconds: number): void {
    const { run } = this;
    this.bot?.move(run.world, (action) => this.#move(action) === null);
    if (isOver(run)) return;
    advance(run);
    this.emit('news', run.world.news, seconds);
    this.emit('tick');
    if (run === this.run && isOver(run)) this.emit('end');
  }
}
