import type { World } from '../../../components/world.ts';
import { runAt } from '../../engine/run/rewind.ts';
import { play, type Run } from '../../engine/run/run.ts';
import { type Choice, untimed } from '../../engine/setup/action.ts';
import { copyInto } from '../../engine/snapshot/copy.ts';
import { ScratchWorld } from '../../engine/snapshot/scratch.ts';

const UNDOABLE: readonly Choice[0][] = ['weave', 'comb', 'shove', 'turn', 'lens'];

/** A run as it stood after some number of moves. */
interface Checkpoint {
  readonly moves: number;
  readonly world: World;
  readonly rest: Omit<Run, 'world' | 'log'>;
}

/** Takes back moves of the current tick, leaving the run as if they had never been made. */
export class Undo {
  readonly #spare = new ScratchWorld();
  #checkpoint: Checkpoint | undefined;
  /** The length of the log before each gesture. */
  #gestures: number[] = [];
  /** The moves before this one stand. */
  #floor = 0;

  /** The world before this tick's moves, if any has been made. */
  get unmoved(): World | undefined {
    return this.#checkpoint?.world;
  }

  /** Lets the first `moves` of the log stand for good. */
  seal(moves: number): void {
    this.#checkpoint = undefined;
    this.#gestures = [];
    this.#floor = moves;
  }

  /** Call before each gesture. */
  mark(run: Run): void {
    this.#checkpoint ??= this.#checkpointOf(run);
    this.#gestures.push(run.log.length);
  }

  stands({ log, world }: Run): boolean {
    const last = log.at(-1);
    return log.length > this.#floor && last?.[0] === world.Tunnel.tick && UNDOABLE.includes(last[1]);
  }

  takeBack(run: Run, what: 'move' | 'gesture'): void {
    const { log, world } = run;
    const began = this.#gestures.findLast((moves) => moves < log.length);
    const kept = (what === 'gesture' ? began : undefined) ?? log.length - 1;
    // Moves that came with a save have no checkpoint behind them.
    if (!this.#checkpoint || this.#checkpoint.moves > kept)
      this.#checkpoint = this.#checkpointOf(runAt(run, world.Tunnel.tick, kept));
    const { moves, world: before, rest } = this.#checkpoint;
    const again = log.slice(moves, kept);
    copyInto(world, before);
    Object.assign(run, rest);
    log.length = moves;
    for (const move of again) play(run, untimed(move));
    this.#gestures = this.#gestures.filter((start) => start < kept);
  }

  #checkpointOf({ world, log, ...rest }: Run): Checkpoint {
    return { moves: log.length, world: this.#spare.of(world), rest };
  }
}

/** The run as it stood before its last move, or before all the like moves that were made together with that one. */
export function beforeLast(run: Run, what: 'move' | 'gesture'): Run {
  const { log } = run;
  const [tick, verb] = log[log.length - 1];
  const began = log.findLastIndex((move) => move[0] !== tick || move[1] !== verb) + 1;
  return runAt(run, tick, what === 'move' ? log.length - 1 : began);
}
