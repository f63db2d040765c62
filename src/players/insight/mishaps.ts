import { bandOf } from '../../../components/geometry.ts';
import { cellsOf, stretches } from '../../../components/stretches.ts';
import type { World } from '../../../components/world.ts';
import { ScratchWorld } from '../../engine/snapshot/scratch.ts';
import { type Cause, dimmest, whyBroken, whyLost, whySplit } from './causes.ts';
import { HORIZON } from './foresight.ts';
import { sungCells } from './lacks.ts';

/** An arc pays in bursts. After this long with none, it has stopped. */
const DRY_TICKS = 3 * HORIZON;
/** A dissolution is put down to what took the most of this many last cells. */
const LOSSES_KEPT = 8;

export type Mishap =
  | { readonly of: 'hold'; readonly cause?: Cause; readonly held: number }
  | { readonly of: 'arc' | 'voice' | 'world'; readonly cause?: Cause };

/** Watches one world from tick to tick, and says what has just gone wrong in it and why. */
export class Mishaps {
  readonly #world: World;
  readonly #spare = new ScratchWorld();
  /** The world a tick ago, kept only while there is a hold to lose. */
  #holding: World | undefined;
  /** By band, the arc that last paid. */
  readonly #arcs = new Map<number, { row: number[]; paid: number }>();
  /** The cells that were in voices a tick ago. */
  #sung: readonly number[] = [];
  #losses: Cause[] = [];

  constructor(world: World) {
    this.#world = world;
    this.#remember();
  }

  /** What has taken the most weave lately, and the last cell that it took. */
  get ruin(): Cause | undefined {
    const count = ({ kind }: Cause): number => this.#losses.filter((loss) => loss.kind === kind).length;
    return this.#losses.toSorted((a, b) => count(a) - count(b)).at(-1);
  }

  /** Call after each tick. The gravest comes first. */
  afterTick(): Mishap[] {
    const [world, before] = [this.#world, this.#holding];
    const found: Mishap[] = [];
    for (const { kind, cell } of world.news) {
      if (kind === 'unravelled' || kind === 'storm') this.#losses.push(whyLost(world, cell));
    }
    this.#losses = this.#losses.slice(-LOSSES_KEPT);
    if (before && world.Tunnel.held === 0)
      found.push({ of: 'hold', cause: whyBroken(before, world), held: before.Tunnel.held });
    if (world.Tunnel.dissolving === 1) found.push({ of: 'world', cause: this.ruin });
    // Where springs move on by themselves, an arc that stops paying is no mishap.
    found.push(...(world.rules.turns ? this.#brokenVoices() : this.#stoppedArcs()));
    this.#remember();
    return found;
  }

  #remember(): void {
    if (this.#world.rules.turns) this.#sung = sungCells(this.#world);
    this.#holding = this.#world.Tunnel.held > 0 ? this.#spare.of(this.#world) : undefined;
  }

  #brokenVoices(): Mishap[] {
    return this.#world.news
      .filter(({ kind, cell }) => ['unravelled', 'eye'].includes(kind) && this.#sung.includes(cell))
      .map(({ cell }) => ({ of: 'voice', cause: whyLost(this.#world, cell) }));
  }

  #stoppedArcs(): Mishap[] {
    const world = this.#world;
    const { tick } = world.Tunnel;
    for (const { cell, length, thread } of world.news) {
      if (thread > 0)
        this.#arcs.set(bandOf(world, cell), { row: cellsOf(world, { first: cell, length }), paid: tick });
    }
    return [...this.#arcs].flatMap(([band, { row, paid }]): Mishap[] => {
      const whole = stretches(world, band, 0).some(
        (arc) =>
          arc.length >= world.Band.laws[band].arcLength &&
          cellsOf(world, arc).some((cell) => row.includes(cell)),
      );
      if (whole && tick - paid < DRY_TICKS) return [];
      this.#arcs.delete(band);
      return [
        { of: 'arc', cause: whole ? { kind: 'dim', cell: dimmest(world, row) } : whySplit(world, row) },
      ];
    });
  }
}
