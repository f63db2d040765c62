import { batch, type Signal, signal } from '@preact/signals';
import { createNanoEvents } from 'nanoevents';
import type { Action, Refusal } from '../../../components/action.ts';
import type { News } from '../../../components/news.ts';
import type { World } from '../../../components/world.ts';
import { advance, forkRun, isBetweenWorlds, isOver, play, type Run } from '../../engine/run/run.ts';
import type { Choice } from '../../engine/setup/action.ts';
import type { Bot } from '../../players/bots/bot.ts';
import { Forecaster, HORIZON } from '../../players/insight/foresight.ts';
import type { Plan, PlanRefusal } from '../../players/insight/plan.ts';
import type { Due } from '../../players/insight/steering.ts';
import { beforeLast, Undo } from './undo.ts';

/** A `waiting` clock starts at the player's first move, or where bands are turned, plays each turn out. A `paused` one stays so. */
export type Clock = 'waiting' | 'running' | 'paused';

export type PageRefusal = PlanRefusal | 'watching';

export interface SessionOptions {
  readonly clock?: Clock;
  /** Unless it is false, the player may make moves. */
  readonly playable?: boolean;
  /** Moves before each tick, in the player's place. */
  readonly bot?: Bot<Choice>;
  /** Whether the run is to go no further, though its world could. */
  halts?(run: Run): boolean;
  /** The run to play from its start, if the clock is started at the end. */
  again?(): Run;
  /** Undo may go back past a tick. */
  readonly rewinds?: boolean;
}

interface Gesture extends Pick<Plan, 'later' | 'refusal'> {
  readonly actions: readonly Choice[];
  /** Names what it sets out to do, if making it twice in a tick would overshoot that. */
  readonly aim?: string;
}

/** A shove that a gesture has left for a later tick. `of` is where that gesture begins in the log. */
interface Pending {
  readonly tick: number;
  readonly action: Action;
  readonly of: number;
}

const TICKS_PER_SECOND = 2;
/** Running on goes at least this many ticks a second, and takes at most this many seconds. */
const HURRY = { pace: 8, seconds: 2 };
export const SPEEDS = [1, 2, 4, 8];

interface SessionEvents {
  /** It shows another run of the same game, as after a seek or a restart. */
  open(): void;
  /** The run goes on in another world: the next tunnel of a Descent. */
  fall(): void;
  /** After every tick, move and undo, with what is new. A tick takes `seconds` on screen; the others take none. */
  news(news: readonly News[], seconds: number): void;
  tick(): void;
  move(action: Choice): void;
  undo(): void;
  hint(): void;
  refusal(why: PageRefusal): void;
  /** `shown` is another tick of the future, or the present again. */
  peek(): void;
  /** The game has just ended, in front of the player. */
  end(): void;
}

/** One screen's run and its clock. Every move and tick in the page passes through here. It knows no DOM. */
export class Session {
  readonly events = createNanoEvents<SessionEvents>();
  readonly clock = signal<Clock>('waiting');
  readonly speed = signal(1);
  /** How many ticks into the future the player is looking. */
  readonly ahead = signal(0);
  /** A world to draw in place of this one, such as where a turn comes to rest. It is boxed anew when it changes. */
  readonly preview = signal<{ world: World } | null>(null);
  readonly playable: boolean;
  bot: Bot<Choice> | undefined;

  /** A run changes in place, so it is boxed anew at each change, and whatever read it follows. */
  readonly #box: Signal<{ run: Run }>;
  readonly #options: SessionOptions;
  /** The part of a tick that has passed since the last. */
  #due = 0;
  /** While the clock runs on to a given tick: that tick, and ticks a second. */
  #hurry: { until: number; pace: number } | undefined;
  #pending: Pending[] = [];
  /** The aims of this tick's gestures, each with where it begins in the log. */
  readonly #aims = new Map<string, number>();
  #future: World | undefined;
  readonly #undo = new Undo();
  readonly #forecaster = new Forecaster();

  constructor(run: Run, options: SessionOptions = {}) {
    this.#box = signal({ run });
    this.#options = options;
    this.playable = options.playable ?? true;
    this.bot = options.bot;
    this.clock.value = options.clock ?? 'waiting';
    this.clock.subscribe(() => {
      if (!this.running) this.#hurry = undefined;
    });
  }

  get run(): Run {
    return this.#box.value.run;
  }

  get world(): World {
    return this.run.world;
  }

  /** The world to draw. */
  get shown(): World {
    return (this.ahead.value > 0 && this.#future) || (this.preview.value?.world ?? this.world);
  }

  /** The world before the player's moves of this tick. */
  get unmoved(): World {
    return this.#undo.unmoved ?? this.world;
  }

  get running(): boolean {
    return this.clock.value === 'running';
  }

  /** Whether a tick can be played. Between the tunnels of a Descent none can, though the run is not over. */
  get live(): boolean {
    return this.world.Tunnel.outcome === 'playing' && !this.#halted;
  }

  /** Whether the player can make a move now. */
  get active(): boolean {
    return this.playable && this.live;
  }

  get undoable(): boolean {
    return this.#options.rewinds ? this.run.log.length > 0 : this.active && this.#undo.stands(this.run);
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

  open(run: Run, clock: Clock = 'paused'): void {
    batch(() => {
      this.peek(0);
      this.#due = 0;
      this.#pending = [];
      this.#seal(0);
      this.#box.value = { run };
      this.clock.value = clock;
      this.events.emit('open');
    });
  }

  /** A session that will go on just as this one would with no move made, and that nobody is watching. */
  fork(): Session {
    const fork = new Session(forkRun(this.run));
    fork.#pending = this.#pending;
    return fork;
  }

  markHinted(): void {
    this.run.hinted = true;
    this.#box.value = { run: this.run };
    this.events.emit('hint');
  }

  /** The player's move. */
  play(action: Choice): PageRefusal | null {
    return this.perform({ actions: [action], later: [], refusal: null });
  }

  /** Whether a gesture with this aim has been made in this tick, and still stands. */
  hasMade(aim: string): boolean {
    return (this.#aims.get(aim) ?? Infinity) < this.run.log.length;
  }

  /** The moves of one gesture. */
  perform({ actions, later, refusal, aim }: Gesture): PageRefusal | null {
    const { run } = this;
    const [of, now] = [run.log.length, run.world.Tunnel.tick];
    let why: PageRefusal | null = !this.playable ? 'watching' : this.#halted ? 'over' : refusal;
    batch(() => {
      if (why) return;
      this.peek(0);
      // A move may change what is worth stopping for.
      if (this.#hurry) this.clock.value = 'waiting';
      this.#undo.mark(run);
      if (aim) this.#aims.set(aim, of);
      this.#pending = [
        ...this.#pending,
        ...later.map(([wait, action]) => ({ tick: now + wait, action, of })),
      ];
      for (const action of actions) why ??= this.#move(action);
    });
    if (why) this.events.emit('refusal', why);
    return why;
  }

  /** Takes back the last gesture, or only its last move. True if there was one. */
  undo(what: 'move' | 'gesture' = 'gesture'): boolean {
    if (!this.undoable) return false;
    const { run } = this;
    batch(() => {
      this.peek(0);
      if (this.live && this.#undo.stands(run)) this.#undo.takeBack(run, what);
      else this.open(beforeLast(run, what));
      const { length } = this.run.log;
      this.#pending = this.#pending.filter(({ of }) => of < length);
      for (const [aim, of] of this.#aims) if (of >= length) this.#aims.delete(aim);
      this.#tell([], 0);
      this.events.emit('undo');
    });
    return true;
  }

  /** Shows the world some ticks on, with the clock stopped. Any move or tick brings the present back. */
  peek(ticks: number): void {
    const ahead = this.active ? Math.max(0, Math.min(HORIZON, ticks)) : 0;
    if (ahead === this.ahead.value) return;
    if (ahead > 0) this.pause();
    this.#future = ahead > 0 ? this.#forecaster.ahead(this.world, this.coming, ahead) : undefined;
    // An ending is played once, when it comes.
    if (this.#future) this.#future.Tunnel.outcome = 'playing';
    this.ahead.value = ahead;
    this.events.emit('peek');
  }

  /** Stops a running clock. Where bands are turned it then waits, since only the player's own pause should make turns queue. */
  pause(): void {
    if (this.running) this.clock.value = this.world.rules.turns && this.active ? 'waiting' : 'paused';
  }

  togglePause(): void {
    this.peek(0);
    if (!this.#canTick() && this.#options.again) this.open(this.#options.again());
    this.clock.value = this.running || !this.#canTick() ? 'paused' : 'running';
  }

  /** Starts a clock that was waiting for the player. */
  wake(): void {
    if (this.clock.value === 'waiting') this.togglePause();
  }

  /** Runs the clock quickly for so many ticks, and then waits for the player. Asked again, it gets there at once. */
  runOn(ticks: number): void {
    const now = this.world.Tunnel.tick;
    if (this.#hurry) this.jump(this.#hurry.until - now);
    else {
      this.peek(0);
      this.#due = 0;
      this.clock.value = 'running';
      this.#hurry = { until: now + ticks, pace: Math.max(HURRY.pace, ticks / HURRY.seconds) };
    }
  }

  /** Plays ticks at once, and then waits for the player. */
  jump(ticks: number): void {
    batch(() => {
      this.step(ticks);
      if (this.live) this.clock.value = 'waiting';
    });
  }

  /** Puts the next tick off until at least `seconds` from now. */
  linger(seconds: number): void {
    this.#due = Math.min(this.#due, 1 - seconds * TICKS_PER_SECOND * this.speed.value);
  }

  nextSpeed(): void {
    this.speed.value = SPEEDS[(SPEEDS.indexOf(this.speed.value) + 1) % SPEEDS.length];
  }

  /** Plays ticks at once, and leaves the clock paused. */
  step(ticks = 1, secondsEach = 0): void {
    batch(() => {
      this.clock.value = 'paused';
      for (let done = 0; done < ticks && this.#canTick(); done++) this.#tick(secondsEach);
    });
  }

  /** Lets real time pass. */
  elapse(seconds: number): void {
    if (!this.running) return;
    const pace = Math.max(TICKS_PER_SECOND * this.speed.value, this.#hurry?.pace ?? 0);
    this.#due += seconds * pace;
    while (this.#due >= 1 && this.running && this.#canTick()) {
      this.#due--;
      batch(() => this.#tick(1 / pace));
    }
    if (this.#due >= 1) this.#due = 0;
  }

  get #halted(): boolean {
    return this.#options.halts?.(this.run) ?? false;
  }

  /** A bot gets its turn between tunnels too, to make its pick. */
  #canTick(): boolean {
    return this.live || (this.bot !== undefined && isBetweenWorlds(this.run) && !this.#halted);
  }

  #move(action: Choice): Refusal | null {
    const { run, world } = this;
    const old = world.news.length;
    const refusal = play(run, action);
    if (refusal) return refusal;
    if (run.world !== world) {
      this.#pending = [];
      this.#seal(run.log.length);
      // A new tunnel waits for the first move, as a new world does.
      if (!this.bot) this.clock.value = 'waiting';
      this.events.emit('fall');
    }
    this.#tell(run.world.news.slice(run.world === world ? old : 0), 0);
    this.events.emit('move', action);
    this.#noteEnd();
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
    // The later half of a gesture cannot be undone by itself.
    this.#seal(run.log.length);
    this.#tell(run.world.news, seconds);
    for (const { action } of made) this.events.emit('move', action);
    if (now === this.#hurry?.until) this.clock.value = 'waiting';
    this.events.emit('tick');
    this.#noteEnd();
  }

  #noteEnd(): void {
    if (this.#halted || isOver(this.run)) this.pause();
    if (isOver(this.run)) this.events.emit('end');
  }

  #seal(moves: number): void {
    this.#undo.seal(moves);
    this.#aims.clear();
  }

  #tell(news: readonly News[], seconds: number): void {
    this.#box.value = { run: this.run };
    this.events.emit('news', news, seconds);
  }
}
