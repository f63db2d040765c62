import { SHOVE_STEPS } from '../../../components/action.ts';
import { isSameShape, NOWHERE } from '../../../components/geometry.ts';
import { alignmentFor } from '../../../systems/render/looks.ts';
import { ScratchWorld } from '../../engine/snapshot/scratch.ts';
import type { Forecast } from '../../players/insight/foresight.ts';
import { type Plan, planOf, type Stroke } from '../../players/insight/plan.ts';
import { Events } from '../events.ts';
import { Foresight } from '../foresight/foresight.ts';
import type { Session } from '../session.ts';
import type { Point, Surface } from './surface.ts';

export type { Point, Stroke };

/** What a plain click or drag does. The weave tool also mends a stray, and closes an eye. */
export const TOOLS = ['weave', 'comb', 'lens', 'shove'] as const;
export type Tool = (typeof TOOLS)[number];

export type Device = 'mouse' | 'touch' | 'keys' | 'pad';

type Settable =
  | 'cursor'
  | 'pointer'
  | 'surface'
  | 'device'
  | 'tool'
  | 'brush'
  | 'strength'
  | 'stroke'
  | 'idling'
  | 'offered';

/** What the player is pointing at and about to do. Mouse, touch, keys and gamepad all speak through it. */
export class Input extends Events<{ change: [] }> {
  cursor = NOWHERE;
  /** Where the pointer is, while the cursor follows it; this tells apart the laps of one cell. */
  pointer: Point | undefined;
  /** The views of the board, the tunnel first, and the one that was last pointed at. */
  readonly surfaces: Surface[] = [];
  surface: Surface | undefined;
  /** What the player last touched. */
  device: Device = 'mouse';
  tool: Tool = 'weave';
  /** One of the eight looks of weave, or null for whichever conducts. */
  brush: number | null = null;
  /** Of a shove by key or button, in fifths. */
  strength = SHOVE_STEPS;
  /** A gesture that is being held. Nothing is spent until it is released, and the clock waits for it. */
  stroke: Stroke | null = null;
  /** A pointer is down, but lifting it will do nothing: it is reading, or has dragged a shove back to where it began. */
  idling = false;
  /** The stroke of a button that is hovered or focused. */
  offered: Stroke | null = null;

  readonly foresight: Foresight;

  readonly #session: Session;
  readonly #spare = new ScratchWorld();
  #last: { key: string; plan: Plan } | undefined;

  constructor(session: Session) {
    super();
    this.#session = session;
    this.foresight = new Foresight(session);
    let { shape } = session.world;
    for (const name of ['open', 'fall'] as const) {
      session.on(name, () => {
        const cursor = isSameShape(shape, session.world.shape) ? this.cursor : NOWHERE;
        ({ shape } = session.world);
        this.set({ cursor, stroke: null, idling: false, offered: null });
      });
    }
  }

  set(changes: Partial<Pick<Input, Settable>>): void {
    Object.assign(this, changes);
    this.#session.suspended = (this.stroke !== null || this.idling) && this.#session.playable;
    this.emit('change');
  }

  /** The stroke that a click on `cell` is. */
  click(cell: number): Stroke {
    return { tool: this.tool === 'shove' ? 'match' : this.tool, cells: [cell] };
  }

  /** What letting go, or a click, would do now. It is the same object for as long as that stays the same. */
  get preview(): Plan | null {
    const { playable, live, ahead } = this.#session;
    const stroke = this.stroke ?? this.offered ?? (this.cursor === NOWHERE ? null : this.click(this.cursor));
    return stroke && playable && live && ahead === 0 ? this.#planned(stroke) : null;
  }

  /** The plan that foresight follows. A finger hovers over nothing, so on touch that is only one in hand. */
  get followed(): Plan | null {
    return this.device === 'touch' && !this.stroke && !this.idling ? null : this.preview;
  }

  get forecast(): Forecast {
    return this.foresight.after(this.followed);
  }

  /** What some other stroke would do. */
  plan(stroke: Stroke): Plan {
    const { brush } = this;
    const { world } = this.#session;
    return planOf(
      this.#spare,
      world,
      stroke,
      brush === null ? null : (band) => alignmentFor(world, band, brush),
    );
  }

  /** Lets go of the stroke that is held, and makes the moves of its preview. */
  release(): void {
    if (this.stroke) this.commit(this.stroke);
  }

  cancel(): void {
    this.set({ stroke: null, idling: false });
  }

  commit(stroke: Stroke): void {
    const plan = this.#planned(stroke);
    this.cancel();
    if (this.#session.kind === 'editor') return;
    if (!plan.refusal) this.#session.wake();
    this.#session.perform(plan);
  }

  #planned(stroke: Stroke): Plan {
    const key = JSON.stringify([this.#session.revision, this.brush, stroke]);
    if (this.#last?.key !== key) this.#last = { key, plan: this.plan(stroke) };
    return this.#last.plan;
  }
}
