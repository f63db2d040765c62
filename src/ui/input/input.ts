import { batch, computed, signal } from '@preact/signals';
import { createNanoEvents } from 'nanoevents';
import { SHOVE_STEPS } from '../../../components/action.ts';
import { bandOf, isSameShape, NOWHERE } from '../../../components/geometry.ts';
import type { World } from '../../../components/world.ts';
import { alignmentFor } from '../../../systems/render/looks.ts';
import { ScratchWorld } from '../../engine/snapshot/scratch.ts';
import { movesOf, type Plan, planOf, type Stroke } from '../../players/insight/plan.ts';
import { ifAllowed } from '../browser/storage.ts';
import { Foresight } from '../session/foresight.ts';
import { Hinter } from '../session/hint.ts';
import type { Session } from '../session/session.ts';
import type { Point, Surface } from './surface.ts';
import { Turning } from './turning.ts';

/** What a plain click or drag does. The weave tool also mends a stray. */
export type Tool = 'weave' | 'comb' | 'lens' | 'shove' | 'turn';

/** A game starts with the first in hand. */
export function toolsIn({ rules }: World): readonly Tool[] {
  return rules.turns ? ['turn', 'weave', 'comb', 'lens'] : ['weave', 'comb', 'lens', 'shove'];
}

export type Device = 'mouse' | 'touch' | 'keys' | 'pad';

/** What a screen does with some tools' strokes, in place of the game's moves. */
export type CustomTools = Partial<Record<Stroke['tool'], (cells: readonly number[]) => void>>;

/** After a gesture the next tick waits this many seconds, so that there is time to undo it. */
const UNDO_SECONDS = 1.2;

/** What the player last touched. It outlasts every screen. */
export const device = signal<Device>(
  ifAllowed(() => matchMedia('(pointer: coarse)').matches) ? 'touch' : 'mouse',
);

/** What the player is pointing at and about to do on one screen. Mouse, touch, keys and gamepad all speak through it. */
export class Input {
  readonly session: Session;
  readonly foresight: Foresight;
  readonly turning: Turning;
  readonly hinter: Hinter;
  /** What the controls ask of the screen. */
  readonly requests = createNanoEvents<Record<'menu' | 'help' | 'loom' | 'undo', () => void>>();
  /** The views of the board that are on screen. */
  readonly surfaces = new Set<Surface>();

  readonly cursor = signal(NOWHERE);
  /** Where the pointer is, while the cursor follows it; this tells apart the laps of one cell. */
  readonly pointer = signal<Point | undefined>(undefined);
  /** The view that was last pointed at. */
  readonly surface = signal<Surface | undefined>(undefined);
  /** The band that buttons act on: the last that was pressed, rested on or reached by keys. */
  readonly band = signal(0);
  readonly tool = signal<Tool>('weave');
  /** One of the eight looks of weave, or null for whichever conducts. */
  readonly brush = signal<number | null>(null);
  /** Of a shove by key or button, in fifths. */
  readonly strength = signal(SHOVE_STEPS);
  /** A gesture that is being held. Nothing is spent until it is released. */
  readonly stroke = signal<Stroke | null>(null);
  /** A pointer is down, but lifting it will do nothing: it is reading, or has dragged a shove back to where it began. */
  readonly idling = signal(false);
  /** The stroke of a button that is hovered or focused. */
  readonly offered = signal<Stroke | null>(null);
  readonly custom = signal<CustomTools>({});

  /** As JSON, so that a pointer moving within one cell does not plan the same stroke again. */
  readonly #inHand = computed(() => {
    const cursor = this.cursor.value;
    return JSON.stringify(
      this.stroke.value ?? this.offered.value ?? (cursor === NOWHERE ? null : this.click(cursor)),
    );
  });

  /** What letting go, or a click, would do now. */
  readonly preview = computed(() => {
    const stroke: Stroke | null = JSON.parse(this.#inHand.value);
    const { active, ahead } = this.session;
    // The board shows a later world than the one that a click would be planned in.
    if (this.turning.settling.value && !stroke?.columns) return null;
    return stroke && active && ahead.value === 0 && !this.custom.value[stroke.tool]
      ? this.plan(stroke)
      : null;
  });

  /** The plan that foresight follows. A finger hovers over nothing, so on touch that is only one in hand. */
  readonly followed = computed(() => (device.value === 'touch' && !this.holding ? null : this.preview.value));

  readonly forecast = computed(() => {
    const plan = this.followed.value;
    return plan?.actions.length ? this.foresight.after(movesOf(plan)) : this.foresight.idle.value;
  });

  readonly #scratch = new ScratchWorld();

  constructor(session: Session) {
    this.session = session;
    this.foresight = new Foresight(session);
    this.hinter = new Hinter(session);
    this.turning = new Turning(
      session,
      computed(() => (this.stroke.value ? this.preview.value : null)),
    );
    [this.tool.value] = toolsIn(session.world);
    let { shape } = session.world;
    for (const name of ['open', 'fall', 'peek'] as const) {
      session.events.on(name, () => {
        if (!isSameShape(shape, session.world.shape)) [this.cursor.value, this.band.value] = [NOWHERE, 0];
        ({ shape } = session.world);
        if (name === 'fall' || !toolsIn(session.world).includes(this.tool.value))
          [this.tool.value] = toolsIn(session.world);
        this.offered.value = null;
        this.cancel();
      });
    }
  }

  /** A pointer or a key is down. */
  get holding(): boolean {
    return this.stroke.value !== null || this.idling.value;
  }

  /** Lets real time pass, unless the player is in the middle of a gesture. */
  elapse(seconds: number): void {
    if (this.holding && this.session.playable) return;
    this.hinter.work();
    this.turning.elapse(seconds);
    this.session.elapse(seconds);
  }

  /** The stroke that a click on `cell` is. */
  click(cell: number): Stroke {
    const tool = this.tool.value;
    return { tool: tool === 'shove' ? 'match' : tool, cells: [cell] };
  }

  /** Puts the cursor on a cell, without a pointer. */
  place(cell: number): void {
    this.cursor.value = cell;
    this.pointer.value = undefined;
    this.chooseBand();
    for (const surface of this.surfaces) surface.reveal(cell);
  }

  chooseBand(): void {
    if (this.cursor.value !== NOWHERE) this.band.value = bandOf(this.session.world, this.cursor.value);
  }

  plan(stroke: Stroke): Plan {
    const { world } = this.session;
    const brush = this.brush.value;
    const plan = planOf(
      this.#scratch,
      world,
      stroke,
      brush === null ? null : (band) => alignmentFor(world, band, brush),
    );
    const aim = aimOf(world, plan);
    return aim && this.session.hasMade(aim) ? { ...plan, actions: [], later: [], refusal: 'made' } : plan;
  }

  /** Lets go of the stroke that is held, and makes the moves of its preview. */
  release(): void {
    if (this.stroke.value) this.commit(this.stroke.value);
  }

  cancel(): void {
    this.stroke.value = null;
    this.idling.value = false;
  }

  commit(stroke: Stroke): void {
    const { session } = this;
    const custom = this.custom.value[stroke.tool];
    batch(() => {
      this.cancel();
      if (custom) return custom(stroke.cells);
      if (stroke.tool !== 'turn') this.turning.settle();
      const plan = this.plan(stroke);
      if (!plan.refusal && session.playable && !session.world.rules.turns) session.wake();
      if (session.perform({ ...plan, aim: aimOf(session.world, plan) })) return;
      if (session.running) session.linger(UNDO_SECONDS);
      else if (stroke.tool === 'turn' && session.clock.value === 'waiting')
        this.turning.settleIn(UNDO_SECONDS);
    });
  }
}

/** A nudge or the closing of an eye is planned from the spin before it, so a second in one tick would overshoot. */
function aimOf(world: World, { deed, stroke }: Plan): string | undefined {
  return deed === 'nudge' || deed === 'blink'
    ? `${deed} ${bandOf(world, stroke.cells[0])} ${stroke.turn}`
    : undefined;
}
