import type { Action, Turn } from '../../../components/action.ts';
import { bandOf, NOWHERE, placeOf } from '../../../components/fixed-geometry.ts';
import { Phase } from '../../../components/stores.ts';
import { lens } from '../../../components/world.ts';
import { act, refusalOf } from '../../../systems/moves/act.ts';
import { soundAlignment, soundTurn } from '../../insight/brush.ts';
import { understudyOf } from '../../insight/foresight.ts';
import { Events } from '../events.ts';
import type { Session } from '../session.ts';

/** What a plain click does. The weave tool also combs weave that is out of true. */
export const TOOLS = ['weave', 'comb', 'lens', 'shove'] as const;
export type Tool = (typeof TOOLS)[number];

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A gesture under way. Nothing is spent until it is released, so any of it can be called off. */
export interface Stroke {
  readonly tool: Tool;
  readonly cells: readonly number[];
  /** The way to comb or shove, where the gesture has said. */
  readonly turn?: Turn;
}

/** What the player is pointing at and about to do. Mouse, touch, keys and gamepad all speak through it. */
export class Input extends Events<{ change: [] }> {
  cursor = NOWHERE;
  /** Where the pointer is, while the cursor follows it; this tells apart the laps of one cell. */
  pointer: Point | undefined;
  tool: Tool = 'weave';
  /** An alignment, or null for whichever conducts. */
  brush: number | null = null;
  stroke: Stroke | null = null;
  /** An action that a hovered or focused button would make. */
  offered: Action | null = null;

  readonly #session: Session;

  constructor(session: Session) {
    super();
    this.#session = session;
    session.on('open', () => this.set({ stroke: null, offered: null }));
  }

  set(changes: Partial<Pick<Input, 'cursor' | 'pointer' | 'tool' | 'brush' | 'stroke' | 'offered'>>): void {
    Object.assign(this, changes);
    this.emit('change');
  }

  cancel(): void {
    this.set({ stroke: null });
  }

  /** The stroke under way, or the one that a click would be. */
  get pending(): Stroke | null {
    return this.stroke ?? (this.cursor === NOWHERE ? null : { tool: this.tool, cells: [this.cursor] });
  }

  /** The moves that a stroke comes to, rehearsed in turn so that each cell's alignment follows from the last. */
  plan({ tool, cells, turn }: Stroke): Action[] {
    const world = understudyOf(this.#session.world);
    const [first] = cells;
    if (tool === 'shove') return [['shove', bandOf(first), turn ?? 1]];
    if (tool === 'lens')
      return [world.Lens.cell[lens(world)] === first ? ['lens'] : ['lens', ...placeOf(first)]];
    const wanted = (cell: number): number => this.brush ?? soundAlignment(world, cell);
    // A plain click mends weave that is out of true, and never spoils weave that is sound.
    const mends =
      cells.length === 1 &&
      world.Cell.phase[first] === Phase.Weave &&
      world.Cell.alignment[first] !== wanted(first);
    const combs = turn ?? soundTurn(world, first, this.brush);
    const touch = (cell: number): Action =>
      tool === 'comb' || mends
        ? ['comb', ...placeOf(cell), combs]
        : ['weave', ...placeOf(cell), wanted(cell)];
    const actions: Action[] = [];
    for (const cell of cells) {
      const action = touch(cell);
      // A stroke passes over what it cannot change, and stops where the thread runs out.
      const refusal = act(world, action);
      if (!refusal || refusal === 'thread') actions.push(action);
      if (refusal === 'thread') break;
    }
    return actions.length > 0 ? actions : [touch(first)];
  }

  /** Makes the moves of a stroke. */
  commit(stroke: Stroke): void {
    this.cancel();
    for (const action of this.plan(stroke)) this.play(action);
  }

  /** A move by the player's own hand, which also starts a waiting clock. */
  play(action: Action): void {
    if (!refusalOf(this.#session.world, action)) this.#session.wake();
    this.#session.play(action);
  }
}
