import { signal } from '@preact/signals';
import { WEAVE_NAMES } from '../../../assets-gen/weave.ts';
import type { Action } from '../../../components/action.ts';
import { ALIGNMENTS, NOWHERE, wrap } from '../../../components/geometry.ts';
import type { World } from '../../../components/world.ts';
import { targetOf } from '../../../systems/moves/move.ts';
import { lookOf } from '../../../systems/render/looks.ts';
import { type Hint, hintFor } from '../../players/bots/turner/seeker.ts';
import { counted } from '../../players/hints/counted.ts';
import { combGoal, conductingAlignment } from '../../players/insight/brush.ts';
import { announce } from '../browser/messages.ts';
import { sentence } from './foresight-words.ts';
import type { Session } from './session.ts';

/** The search gets this much of each frame, so that the page never freezes. */
const SLICE_MS = 12;

/** A move that search has found, in words, and the cells that it touches. */
export interface ShownHint {
  readonly text: string;
  readonly cells: readonly number[];
}

/** A hint that the player has asked for. It stands until the world changes. It knows no DOM. */
export class Hinter {
  readonly hint = signal<ShownHint | null>(null);
  readonly #session: Session;
  #search: ReturnType<typeof hintFor> | undefined;
  /** The last hint, and the world that it was for, so that the next keeps to its plan. */
  #last: { world: World; hint: Hint } | undefined;

  constructor(session: Session) {
    this.#session = session;
    for (const name of ['news', 'open'] as const) {
      session.events.on(name, () => {
        this.#search = undefined;
        this.hint.value = null;
      });
    }
  }

  get available(): boolean {
    return this.#session.active && this.#session.world.rules.turns && !this.#session.run.standing;
  }

  ask(): void {
    if (!this.available || this.hint.value) return;
    this.#session.pause();
    const { world } = this.#session;
    this.#search = hintFor(world, this.#last?.world === world ? this.#last.hint : undefined);
    this.hint.value = { text: 'Searching…', cells: [] };
  }

  /** Call once a frame. */
  work(): void {
    for (const until = performance.now() + SLICE_MS; this.#search && performance.now() < until; ) {
      const step = this.#search.next();
      if (!step.done) continue;
      this.#search = undefined;
      this.#last = { world: this.#session.world, hint: step.value };
      this.#session.markHinted();
      this.hint.value = shownHint(this.#session.world, step.value);
      announce(this.hint.value.text);
    }
  }
}

export function shownHint(world: World, { moves, why, wait, turn }: Hint): ShownHint {
  const cells = moves.map((move) => targetOf(world, move)).filter((cell) => cell !== NOWHERE);
  const text =
    moves.length > 0 ? `${deedOf(world, moves, cells)}, to ${why}` : `${why} for ${counted(wait, 'tick')}`;
  const then = turn ? `. Then ${deedOf(world, turn.moves, [])}, to ${turn.why}` : '';
  return { text: sentence(text + then), cells: [...new Set(cells)] };
}

function deedOf(world: World, moves: readonly Action[], cells: readonly number[]): string {
  const [move] = moves;
  /** The automatic brush may aim at another pattern than the hint does. */
  const brush = (band: number, wanted: number, automatic: number): string =>
    wanted === automatic ? '' : ` with the ${WEAVE_NAMES[lookOf(world, band, wanted)]} brush (under ⋯)`;
  if (move[0] === 'turn')
    return `turn band ${move[1]} by ${Math.abs(move[2])} ${move[2] > 0 ? 'clockwise' : 'counterclockwise'}`;
  if (move[0] === 'weave') {
    const how = brush(move[1], move[3], conductingAlignment(world, ...cells));
    return `weave the white-ringed ${moves.length > 1 ? 'cells' : 'cell'} in band ${move[1]}${how}`;
  }
  if (move[0] === 'comb') {
    const wanted = wrap(world.Cell.alignment[cells[0]] + move[3] * moves.length, ALIGNMENTS);
    const how = brush(move[1], wanted, combGoal(world, cells[0], null));
    return `comb the white-ringed run in band ${move[1]} by ${counted(moves.length, 'step')}${how}`;
  }
  return move.length > 1 ? 'plant the Lens in the white ring' : 'lift the Lens';
}
