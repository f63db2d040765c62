import { cellAt, NOWHERE, type Place, placeOf } from '../../components/geometry.ts';
import { type Recording, recordingOf } from '../engine/files/recording.ts';
import { checked, wholeBetween } from '../engine/input/checked.ts';
import { beginRun, moveSchemaOf } from '../engine/run/run.ts';
import { type State, stateOf } from '../engine/run/state.ts';
import { type Choice, placeSchema, TickSchema } from '../engine/setup/action.ts';
import { situationFrom } from '../modes/puzzle/situation.ts';
import { HORIZON } from '../players/insight/foresight.ts';
import { flush } from './app.tsx';
import { sightOf } from './board/tunnel-surface.ts';
import { go } from './browser/address.ts';
import { onScreen } from './session/on-screen.ts';
import type { Session } from './session/session.ts';
import { stage } from './stage/stage.ts';

/** Half an hour of play. Every state is kept, so there has to be a limit. */
const ForeseenSchema = wholeBetween(0, 3600);

/** `window.octave`, for players' scripts. Nothing here starts the clock. */
export interface WindowApi {
  state(): State;
  /** Plays ticks at once, and leaves the game paused. */
  step(ticks?: number): void;
  /** True if it applied. A malformed action throws. */
  act(action: Choice): boolean;
  /** Takes back the last move of this tick. True if there was one. */
  undo(): boolean;
  /** The state after each of the next ticks, if no move is made. It changes nothing. */
  foresee(ticks?: number): State[];
  cellAt(clientX: number, clientY: number): Place | null;
  /** Where to point for a cell, in client pixels. */
  pointOf(band: number, column: number): [x: number, y: number];
  /** One whole frame now, at full resolution. */
  draw(): void;
  /** Opens a situation as an unscored game. */
  load(situation: unknown): void;
  /** The run so far, as `replay` takes it. */
  recording(): Recording;
}

declare global {
  interface Window {
    octave: WindowApi;
  }
}

export function offerWindowApi(): void {
  const session = (): Session => onScreen.value as Session;
  /** A script may read the page as soon as its call returns. */
  function shown<Result>(result: Result): Result {
    flush();
    return result;
  }

  window.octave = {
    state: () => stateOf(session().run),
    step: (ticks = 1) => shown(session().step(checked(TickSchema, ticks, 'step'))),
    act: (action) => shown(session().play(checked(moveSchemaOf(session().run), action, 'act')) === null),
    undo: () => shown(session().undo('move')),
    foresee(ticks = HORIZON) {
      const length = checked(ForeseenSchema, ticks, 'foresee');
      const fork = session().fork();
      return Array.from({ length }, () => {
        fork.step();
        return stateOf(fork.run);
      });
    },
    cellAt(clientX, clientY) {
      stage.measure();
      const cell = stage.cellAt(clientX, clientY);
      return cell === NOWHERE ? null : placeOf(session().world, cell);
    },
    pointOf(band, column) {
      const { world } = session();
      stage.measure();
      const { x, y } = sightOf(
        world,
        cellAt(world, ...checked(placeSchema(world), [band, column], 'pointOf')),
      );
      return [x, y];
    },
    draw: () => stage.draw(),
    load: (situation) => go({ to: 'practice', run: beginRun(situationFrom(situation)), clock: 'waiting' }),
    recording: () => recordingOf(session().run),
  };
}
