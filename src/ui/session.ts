import type { Action, Refusal } from '../../components/action.ts';
import type { News } from '../../components/news.ts';
import type { World } from '../../components/world.ts';
import { advance, forkRun, isBetweenWorlds, isOver, play, type Run } from '../engine/run/run.ts';
import type { Choice } from '../engine/setup/action.ts';
import type { Bot } from '../players/bots/bot.ts';
import { Forecaster, HORIZON } from '../players/insight/foresight.ts';
import type { Plan, PlanRefusal } from '../players/insight/plan.ts';
import type { Due } from '../players/insight/steering.ts';
import { Events } from './events.ts';
import { Undo } from './input/undo.ts';

/** What the run on screen is for. Only a `scored` one is scored; the last three take no moves. */
export type Kind = 'scored' | 'practice' | 'lesson' | 'etude' | 'lab' | 'editor' | 'watch' | 'backdrop';

/** A `waiting` clock starts at the player's first move; a `paused` one only when told to. */
export type Clock = 'waiting' | 'running' | 'paused';

export type PageRefusal = PlanRefusal | 'watching';

export interface Opening {
  readonly kind: Kind;
  readonly clock?: Clock;
  /** Moves before each tick, in the player's place. */
  readonly bot?: Bot<Choice>;
}

interface Gesture extends Pick<Plan, 'later' | 'refusal'> {
  readonly actions: readonly Choice[];
}

/** A shove that a gesture has left for a later tick. `of` is where that gesture begins in the log. */
interface Pending {
  readonly tick: number;
  readonly action: Action;
  readonly of: number;
}

const TICKS_PER_SECOND = 2;
export const SPEEDS = [1, 2, 4, 8];

type SessionEvents = {
  /** The run on screen is about to be put away. */
  leave: [];
  open: [];
  /** The run goes on in another world: the next tunnel of a Descent. */
  fall: [];
  /** After every tick, move and undo, with what is new. A tick takes `seconds` on screen; the others take none. */
  news: [news: readonly News[], seconds: number];
  tick: [];
  move: [action: Choice];
  undo: [];
  refusal: [actions: readonly Choice[], why: PageRefusal];
  /** The clock or its speed changed. */
  clock: [];
  /** `shown` is another tick of the future, or the present again. */
  peek: [];
  /** The game has just ended, in front of the player. */
  end: [];
};

/** The run on screen and its clock. Every move and tick in the page passes through here. It knows no DOM. */
export class Session extends Events<SessionEvents> {
  run: Run;
  kind: Kind = 'backdrop';
  bot: Bot<Choice> | undefined;
  clock: Clock = 'paused';
  speed = 1;
  /** A running clock stands still while this is set: for as long as a gesture is held. */
  suspended = false;
  /** Rises whenever the world on screen changes. */
  revision = 0;
  /** How many ticks into the future the player is looking. */
  ahead = 0;

  /** The part of a tick that has passed since the last. */
  #due = 0;
  #pending: Pending[] = [];
  #future: World | undefined;
  readonly #undo = new Undo();
  readonly #rehearsal = new Forecaster();

  constructor(run: Run) {
    super();
    this.run = run;
  }

  get world(): World {
    return this.run.world;
  }

  /** The world to draw. */
  get shown(): World {
    return this.#future ?? this.world;
  }

  /** The world before the player's moves of this tick. */
  get unmoved(): World {
    return this.#undo.unmoved ?? this.world;
  }

  get playable(): boolean {
    return this.kind !== 'watch' && this.kind !== 'backdrop' && this.kind !== 'editor';
  }

  /** Whether a tick can be played. Between the tunnels of a Descent none can, though the run is not over. */
  get live(): boolean {
    return this.world.Tunnel.outcome === 'playing';
  }

  get undoable(): boolean {
    return this.playable && this.live && this.#undo.stands(this.run);
  }

  /** The moves that will be made if the player does nothing: the board's own, and the ends of gestures. */
  get coming(): Due[] {
    const now = this.world.Tunnel.tick;
    return [
      ...[...this.run.script].flatMap(([tick, actions]) =>
        actions.map((action): Due => [tick - now, action]),
      ),
      ...this.#pending.map(({ tick, action }): Due => [tick - now, action]),
    ].filter(([wait]) => wait > 0);
  }

  open(run: Run, { kind, clock = 'waiting', bot }: Opening): void {
    this.peek(0);
    this.emit('leave');
    // A replay's seeks, the garden's worlds and the Lab's restarts are each one sitting.
    if (kind !== this.kind || (kind !== 'watch' && kind !== 'lab')) this.speed = 1;
    Object.assign(this, { run, kind, clock, bot });
    this.#due = 0;
    this.#pending = [];
    this.#undo.seal(0);
    this.revision++;
    this.emit('open');
    this.emit('clock');
  }

  /** A session that will go on just as this one would with no move made, and that nobody is watching. */
  fork(): Session {
    const fork = new Session(forkRun(this.run));
    fork.#pending = this.#pending;
    return fork;
  }

  /** The player's move. */
  play(action: Choice): PageRefusal | null {
    return this.perform({ actions: [action], later: [], refusal: null });
  }

  /** The moves of one gesture. */
  perform({ actions, later, refusal }: Gesture): PageRefusal | null {
    const { run } = this;
    const [of, now] = [run.log.length, run.world.Tunnel.tick];
    let why: PageRefusal | null = this.playable ? refusal : 'watching';
    if (!why) {
      this.peek(0);
      this.#undo.mark(run);
      this.#pending = [
        ...this.#pending,
        ...later.map(([wait, action]) => ({ tick: now + wait, action, of })),
      ];
      for (const action of actions) if (run === this.run) why ??= this.#move(action);
    }
    if (why) this.emit('refusal', actions, why);
    return why;
  }

  /** Takes back the last gesture of this tick, or only its last move. True if there was one. */
  undo(what: 'move' | 'gesture' = 'gesture'): boolean {
    if (!this.undoable) return false;
    this.peek(0);
    this.#undo.takeBack(this.run, what);
    this.#pending = this.#pending.filter(({ of }) => of < this.run.log.length);
    this.#tell([], 0);
    this.emit('undo');
    return true;
  }

  /** Shows the world some ticks on, with the clock stopped. Any move or tick brings the present back. */
  peek(ticks: number): void {
    const ahead = this.playable && this.live ? Math.max(0, Math.min(HORIZON, ticks)) : 0;
    if (ahead === this.ahead) return;
    if (ahead > 0 && this.clock === 'running') this.setClock('paused');
    this.ahead = ahead;
    this.#future = ahead > 0 ? this.#rehearsal.ahead(this.world, this.coming, ahead) : undefined;
    // An ending is played once, when it comes.
    if (this.#future) this.#future.Tunnel.outcome = 'playing';
    this.emit('peek');
  }

  setClock(clock: Clock): void {
    if (clock === this.clock) return;
    if (clock === 'running') this.peek(0);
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
    for (let done = 0; done < ticks && this.#canTick(); done++) this.#tick(secondsEach);
  }

  /** Lets real time pass. */
  elapse(seconds: number): void {
    if (this.clock !== 'running' || this.suspended) return;
    const pace = TICKS_PER_SECOND * this.speed;
    this.#due += seconds * pace;
    while (this.#due >= 1 && this.clock === 'running' && this.#canTick()) {
      this.#due--;
      this.#tick(1 / pace);
    }
    this.#due %= 1;
  }

  /** A bot gets its turn between tunnels too, to make its pick. */
  #canTick(): boolean {
    return this.live || (this.bot !== undefined && isBetweenWorlds(this.run));
  }

  #move(action: Choice): Refusal | null {
    const { run, world } = this;
    const old = world.news.length;
    const refusal = play(run, action);
    if (refusal) return refusal;
    if (run.world !== world) {
      this.#pending = [];
      this.#undo.seal(run.log.length);
      this.revision++;
      this.emit('fall');
    }
    this.#tell(run.world.news.slice(run.world === world ? old : 0), 0);
    this.emit('move', action);
    if (run === this.run && isOver(run)) this.emit('end');
    return null;
  }

  #tick(seconds: number): void {
    const { run } = this;
    this.peek(0);
    this.bot?.move(run.world, (action) => this.#move(action) === null);
    if (!this.live) return;
    advance(run);
    const now = run.world.Tunnel.tick;
    const made = this.#pending.filter(({ tick, action }) => tick === now && this.live && !play(run, action));
    this.#pending = this.#pending.filter(({ tick }) => tick > now);
    // The end of a gesture belongs to its beginning, which is past.
    this.#undo.seal(run.log.length);
    this.#tell(run.world.news, seconds);
    for (const { action } of made) this.emit('move', action);
    this.emit('tick');
    if (run === this.run && isOver(run)) this.emit('end');
  }

  #tell(news: readonly News[], seconds: number): void {
    this.revision++;
    this.emit('news', news, seconds);
  }
}
