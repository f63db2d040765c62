import { computed, signal } from '@preact/signals';
import { lightLeft } from '../../../systems/light.ts';
import { ScratchWorld } from '../../engine/snapshot/scratch.ts';
import type { Cause } from '../../players/insight/causes.ts';
import { type Forecast, Forecaster, HORIZON, isLegible } from '../../players/insight/foresight.ts';
import { type Mishap, Mishaps } from '../../players/insight/mishaps.ts';
import type { Moment } from '../../players/insight/moment.ts';
import { nextMoment } from '../../players/insight/next-moment.ts';
import type { Due } from '../../players/insight/steering.ts';
import { surveyChain } from '../../players/insight/survey.ts';
import { announce, unlessFaulty } from '../browser/messages.ts';
import { countsOf } from './counts.ts';
import { nameMishap, nameMoment } from './foresight-words.ts';
import type { Session } from './session.ts';

/** Something that has just happened, or is about to, put into words and pointed at. */
export interface Note {
  readonly text: string;
  readonly cell?: number;
  readonly grave?: boolean;
}

const NOTHING: Forecast = { omens: [], prospect: null };

/** What is coming in a session's world, and what has just gone wrong in it. It knows no DOM. */
export class Foresight {
  readonly note = signal<Note | null>(null);
  /** Why the hold broke, from that tick until the next tick or move. */
  readonly broken = signal('');
  /** What has lately taken the most weave. */
  ruin: Cause | undefined;
  /** If the player does nothing. */
  readonly idle = computed(() => this.after([]));
  /** How the best chain stands. */
  readonly survey = computed(() => surveyChain(this.#session.shown));
  /** Where bands are turned, all that is counting down. It plays a copy on, so the tunnel and the loom share it. */
  readonly counts = computed(() => {
    const world = this.#session.shown;
    const counts = world.rules.turns ? countsOf(this.#scratch, world) : null;
    // A board with a goal of its own has no use for what the Octave lacks.
    return counts && this.#session.run.standing ? { ...counts, mendings: [], gap: undefined } : counts;
  });

  readonly #session: Session;
  readonly #scratch = new ScratchWorld();
  readonly #forecaster = new Forecaster();
  #mishaps: Mishaps;
  /** The tick at which the note is old news. */
  #fades = 0;
  /** What a skip is on its way to. */
  #awaited: { moment: Moment; tick: number } | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#mishaps = new Mishaps(session.world);
    for (const name of ['open', 'fall'] as const) {
      session.events.on(name, () => {
        this.#mishaps = new Mishaps(session.world);
        this.ruin = undefined;
        this.#forget();
      });
    }
    session.events.on('move', () => this.#forget());
    session.events.on('tick', () => this.#afterTick());
  }

  /** If these moves are made. */
  after(moves: readonly Due[]): Forecast {
    const { active, world, coming, unmoved } = this.#session;
    if (!active) return NOTHING;
    return unlessFaulty(() => this.#forecaster.forecast(world, [...coming, ...moves], unmoved)) ?? NOTHING;
  }

  /** Plays on to the next thing worth a look, and stops there. Where bands are turned, the ticks between are shown. */
  skip(): void {
    const session = this.#session;
    if (!session.active) return;
    const { world } = session;
    const moment = nextMoment(world, session.coming);
    this.#awaited = { moment, tick: world.Tunnel.tick + moment.wait };
    if (world.rules.turns) session.runOn(moment.wait);
    else session.step(moment.wait);
  }

  #arrive(moment: Moment): void {
    // A hold that broke on the way is the greater news.
    if (!this.#session.live || this.note.value?.grave) return;
    const text = nameMoment(moment, this.#session.world);
    this.note.value = { text, cell: moment.cell };
    announce(text);
  }

  #forget(): void {
    this.#awaited = undefined;
    this.note.value = null;
    this.broken.value = '';
  }

  #afterTick(): void {
    const { world, playable } = this.#session;
    const { tick, held, outcome } = world.Tunnel;
    this.broken.value = '';
    if (tick >= this.#fades || held > 0 || !this.note.value?.cell) this.note.value = null;
    const [mishap] = this.#mishaps.afterTick();
    if (mishap && playable) this.#tell(mishap);
    if (tick === this.#awaited?.tick) this.#arrive(this.#awaited.moment);
    this.ruin = this.#mishaps.ruin;
    if (outcome === 'dissolved' && playable && this.ruin && lightLeft(world) > 0)
      this.note.value = { text: '', cell: this.ruin.cell, grave: true };
  }

  #tell(mishap: Mishap): void {
    const { world, live } = this.#session;
    const { cause } = mishap;
    const text = nameMishap(world, mishap);
    const grave = mishap.of !== 'arc';
    if (!grave && this.note.value?.grave) return;
    this.note.value = {
      text,
      grave,
      cell: cause && (grave || isLegible(world, cause.cell)) ? cause.cell : undefined,
    };
    this.#fades = world.Tunnel.tick + HORIZON;
    if (grave) announce(text);
    if (mishap.of === 'hold' && live) this.broken.value = text;
  }
}
