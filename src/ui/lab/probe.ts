import type { Action } from '../../../components/action.ts';
import { isSameShape, NOWHERE } from '../../../components/geometry.ts';
import type { World } from '../../../components/world.ts';
import { copyInto, copyOf } from '../../engine/snapshot/copy.ts';
import { DERIVE, type StepRecord } from '../../study/audit/changes.ts';
import { movesAt, playFirstSteps, recordMoves, recordTick } from '../../study/audit/explain.ts';
import { Events } from '../events.ts';
import type { Session } from '../session.ts';

/**
 * Looks inside the latest tick, by playing it again on a copy. The run itself is never left half way through one.
 * It knows no DOM.
 */
export class Probe extends Events<{ change: []; scrub: [] }> {
  /** The cell being asked about. */
  cell = NOWHERE;
  /** How many of the tick's steps have run in `world`, or null for all of them. */
  upTo: number | null = null;

  readonly #session: Session;
  /** Level with the run; as it stood before its latest tick; and one to play on. */
  #level!: World;
  #before!: World;
  #spare!: World;
  #hasTicked = false;
  #deeds: StepRecord[] | undefined;

  constructor(session: Session) {
    super();
    this.#session = session;
    this.#start();
    session.on('open', () => this.#start());
    session.on('fall', () => this.#start());
    session.on('news', () => this.#follow());
    session.on('clock', () => session.clock === 'running' && this.scrubTo(null));
  }

  /** The world as far as the steps have gone. */
  get world(): World {
    return this.upTo === null ? this.#session.world : this.#spare;
  }

  /** Every step of the latest tick, and of the moves made since. */
  get deeds(): readonly StepRecord[] {
    if (!this.#deeds) {
      const world = copyInto(this.#spare, this.#before);
      this.#deeds = [...(this.#hasTicked ? recordTick(world) : []), ...recordMoves(world, this.#moves())];
    }
    return this.#deeds;
  }

  select(cell: number): void {
    this.cell = cell;
    this.emit('change');
  }

  scrubTo(steps: number | null): void {
    const upTo = steps !== null && steps < this.deeds.length ? steps : null;
    if (upTo === this.upTo) return;
    if (upTo !== null) {
      this.#session.setClock('paused');
      const count = this.deeds.slice(0, upTo).filter(({ name }) => name !== DERIVE).length;
      playFirstSteps(copyInto(this.#spare, this.#before), this.#hasTicked, this.#moves(), count);
    }
    this.upTo = upTo;
    this.emit('scrub');
    this.emit('change');
  }

  /** One system on. From the end of a tick, that is the first of the next. */
  step(): void {
    if (this.upTo !== null) {
      this.scrubTo(this.upTo + 1);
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
    if (this.#level && !isSameShape(this.#level.shape, world.shape)) this.cell = NOWHERE;
    [this.#level, this.#before, this.#spare] = [copyOf(world), copyOf(world), copyOf(world)];
    this.#hasTicked = false;
    this.#deeds = undefined;
    this.upTo = null;
    this.emit('change');
  }

  #follow(): void {
    const { world } = this.#session;
    if (world.Tunnel.tick !== this.#level.Tunnel.tick) {
      [this.#before, this.#level] = [this.#level, this.#before];
      this.#hasTicked = true;
    }
    copyInto(this.#level, world);
    this.#deeds = undefined;
    this.scrubTo(null);
    this.emit('change');
  }
}
