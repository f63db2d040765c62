import { signal } from '@preact/signals';
import type { Action } from '../../../../components/action.ts';
import { isSameShape, NOWHERE } from '../../../../components/geometry.ts';
import type { World } from '../../../../components/world.ts';
import { copyInto, copyOf } from '../../../engine/snapshot/copy.ts';
import { DERIVE, type StepRecord } from '../../../study/audit/changes.ts';
import { movesAt, playFirstSteps, recordOne } from '../../../study/audit/explain.ts';
import type { Session } from '../../session/session.ts';
import { stage } from '../../stage/stage.ts';

/**
 * Looks inside the latest tick, by playing it again on a copy. The run itself is never left half way through one.
 * It knows no DOM.
 */
export class Probe {
  /** The cell being asked about. */
  readonly cell = signal(NOWHERE);
  /** How many of the tick's steps have run in `world`, or null for all of them. */
  readonly upTo = signal<number | null>(null);

  readonly #session: Session;
  /** Level with the run; as it stood before its latest tick; and one to play on. */
  #level!: World;
  #before!: World;
  #spare!: World;
  #hasTicked = false;
  #steps: StepRecord[] | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#start();
    session.events.on('open', () => this.#start());
    session.events.on('fall', () => this.#start());
    session.events.on('news', () => this.#follow());
    session.clock.subscribe((clock) => clock === 'running' && this.scrubTo(null));
  }

  /** The world as far as the steps have gone. */
  get world(): World {
    return this.upTo.value === null ? this.#session.world : this.#spare;
  }

  /** Every step of the latest tick, and of the moves made since. */
  get steps(): readonly StepRecord[] {
    const moves = this.#moves();
    if (!this.#steps) {
      const world = copyInto(this.#spare, this.#before);
      this.#steps = [
        ...(this.#hasTicked ? recordOne(world) : []),
        ...moves.flatMap((move) => recordOne(world, move)),
      ];
    }
    return this.#steps;
  }

  scrubTo(count: number | null): void {
    const upTo = count !== null && count < this.steps.length ? count : null;
    if (upTo === this.upTo.value) return;
    if (upTo !== null) {
      this.#session.pause();
      const count = this.steps.slice(0, upTo).filter(({ name }) => name !== DERIVE.name).length;
      playFirstSteps(copyInto(this.#spare, this.#before), this.#hasTicked, this.#moves(), count);
    }
    this.upTo.value = upTo;
    stage.show(this.world);
  }

  /** One system on. From the end of a tick, that is the first of the next. */
  step(): void {
    if (this.upTo.value !== null) {
      this.scrubTo(this.upTo.value + 1);
    } else if (this.#session.live) {
      this.#session.step();
      this.scrubTo(1);
    }
  }

  #moves(): Action[] {
    const { run } = this.#session;
    const now = run.world.Tunnel.tick;
    // A tunnel's first moves come after the pick that opened it.
    const since = this.#hasTicked ? 0 : run.log.findLastIndex(([, verb]) => verb === 'pick') + 1;
    return movesAt(run, run.log.slice(since), now);
  }

  #start(): void {
    const { world } = this.#session;
    if (this.#level && !isSameShape(this.#level.shape, world.shape)) this.cell.value = NOWHERE;
    [this.#level, this.#before, this.#spare] = [copyOf(world), copyOf(world), copyOf(world)];
    this.#hasTicked = false;
    this.#steps = undefined;
    this.upTo.value = null;
  }

  #follow(): void {
    const { world } = this.#session;
    if (world.Tunnel.tick !== this.#level.Tunnel.tick) {
      [this.#before, this.#level] = [this.#level, this.#before];
      this.#hasTicked = true;
    }
    copyInto(this.#level, world);
    this.#steps = undefined;
    this.scrubTo(null);
  }
}
