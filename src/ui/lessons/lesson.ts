import type { World } from '../../../components/world.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import type { Stroke } from '../../players/insight/plan.ts';

/** What the ghost does: a stroke, just as the input would take it, or a dive. */
export type Gesture = Stroke | 'dive';

/** What a lesson shows at one moment. While it asks for a stroke, the clock waits. */
export interface Cue {
  /** What to do or to watch, for the goal line. */
  readonly say: string;
  readonly gesture?: Gesture;
  /** Cells to keep an eye on. */
  readonly sight?: readonly number[];
}

export interface Lesson {
  /** One word, as `#lesson=` spells it in lower case. */
  readonly name: string;
  /** The reason that it is there to teach. */
  readonly why: string;
  /** What went wrong, if its goal is lost. */
  readonly missed: string;
  /** The band where it happens, and how many bands below the mouth to show that. */
  readonly view?: readonly [band: number, sunk: number];
  /** A board with a goal. One with none is won by diving a whole lap. */
  setup(): Setup;
  /** Worked out from the board alone, so it holds whatever the player has done, in any order. */
  cue(world: World): Cue;
}
