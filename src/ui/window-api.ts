import type { Action } from '../../components/action.ts';
import { cellAt, NOWHERE, type Place, placeOf } from '../../components/fixed-geometry.ts';
import { type Recording, recordingOf } from '../formats/recording.ts';
import { checked } from '../input/checked.ts';
import { actionSchema, placeSchema, TickSchema } from '../run/action.ts';
import { beginRun } from '../run/run.ts';
import { type State, stateOf } from '../run/state.ts';
import { situationFrom } from '../setup/situation.ts';
import type { Page } from './page.ts';
import { sightOf } from './sight.ts';

/** `window.octave`, for players' scripts. Nothing here starts the clock. */
export interface WindowApi {
  state(): State;
  /** Plays ticks at once, and leaves the game paused. */
  step(ticks?: number): void;
  /** True if it applied. A malformed action throws. */
  act(action: Action): boolean;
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

export function mountWindowApi(page: Page): void {
  const { session, stage } = page;
  window.octave = {
    state: () => stateOf(session.run),
    step(ticks = 1) {
      session.step(checked(TickSchema, ticks, 'step'));
      page.refresh();
    },
    act(action) {
      const applied = session.play(checked(actionSchema(session.world), action, 'act')) === null;
      page.refresh();
      return applied;
    },
    cellAt(clientX, clientY) {
      page.measure();
      const cell = stage.cellAt(clientX, clientY);
      return cell === NOWHERE ? null : placeOf(cell);
    },
    pointOf(band, column) {
      page.measure();
      const { x, y } = sightOf(
        page,
        cellAt(...checked(placeSchema(session.world), [band, column], 'pointOf')),
      );
      return [x, y];
    },
    draw: () => stage.draw(),
    load: (situation) => session.open(beginRun(situationFrom(situation)), { kind: 'practice' }),
    recording: () => recordingOf(session.run),
  };
}
