import type { Cause } from '../../players/insight/causes.ts';
import { type Forecast, Forecaster } from '../../players/insight/foresight.ts';
import { movesOf, type Plan } from '../../players/insight/plan.ts';
import type { Session } from '../session.ts';

/** Something that has just happened, or is about to, put into words and pointed at. */
export interface Note {
  readonly text: string;
  readonly cell?: number;
  readonly grave?: boolean;
}

const NOTHING: Forecast = { omens: [], prospect: null };

/** The future of the world on screen. It is played again only when that world, or the move in hand, has changed. */
export class Foresight {
  note: Note | null = null;
  /** What has lately taken the most weave. */
  ruin: Cause | undefined;

  readonly #session: Session;
  readonly #rehearsal: Forecaster;
  #idle: { revision: number; forecast: Forecast } | undefined;
  #moved: { revision: number; moves: string; forecast: Forecast } | undefined;

  constructor(session: Session, rehearsal = new Forecaster()) {
    this.#session = session;
    this.#rehearsal = rehearsal;
  }

  /** If the plan is carried out, or with none, if the player does nothing. */
  after(plan: Plan | null): Forecast {
    const session = this.#session;
    if (!session.playable || !session.live) return NOTHING;
    const { revision } = session;
    const planned = plan ? movesOf(plan) : [];
    const play = (): Forecast =>
      this.#rehearsal.forecast(session.world, [...session.coming, ...planned], session.unmoved);
    if (planned.length === 0) {
      if (this.#idle?.revision !== revision) this.#idle = { revision, forecast: play() };
      return this.#idle.forecast;
    }
    const moves = JSON.stringify(planned);
    if (this.#moved?.revision !== revision || this.#moved.moves !== moves)
      this.#moved = { revision, moves, forecast: play() };
    return this.#moved.forecast;
  }
}
