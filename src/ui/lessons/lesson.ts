import type { Ruleset } from '../../../components/ruleset.ts';
import type { World } from '../../../components/world.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { type Situation, situationFrom } from '../../modes/puzzle/situation.ts';
import type { Stroke } from '../../players/insight/plan.ts';

/** What the ghost does: a stroke, just as the input would take it, or a press of the button that runs time on. */
export type Gesture = Stroke | 'run';

/** What a lesson shows at one moment. With no gesture, the clock runs by itself. */
export interface Cue {
  /** What to do or to watch, for the goal line. */
  readonly say: string;
  readonly gesture?: Gesture;
  /** What to bring about. It stands in place of the words and the ghost, until the player asks to be shown. */
  readonly task?: string;
}

export interface Lesson {
  /** One word, as `#lesson=` spells it in lower case. */
  readonly name: string;
  /** The second edition's lessons whose links now open this one. */
  readonly replaces?: readonly string[];
  /** The rule that it is there to teach. */
  why(rules: Ruleset): string;
  /** What to take from it, once it is won. */
  moral(rules: Ruleset): string;
  /** What went wrong, if it is lost. */
  readonly missed: string;
  /** The band to show outermost, if not the first. */
  readonly mouth?: number;
  /** With no goal, it is won by the Octave. */
  readonly board: Situation;
  /**
   * Worked out from the world alone, so it holds whatever the player has done, in any order. With none, the player has
   * the game's own goal line and hints.
   */
  cue?(world: World): Cue;
}

/** Smaller than the standard, so that its cells are easy to see and to hit. */
const SHAPE = { bands: 4, columns: 32, torsion: 3 };

/** Its only springs are the board's, and the middle of its rows lies at the top of the screen. */
export function setupOf({ board }: Lesson): Setup {
  return situationFrom({
    seed: 'lesson',
    edition: 3,
    shape: SHAPE,
    weather: false,
    charge: 0.45,
    position: board.cells.map(() => -SHAPE.columns / 2),
    ...board,
    rules: { dissolutionWeave: 0, ...board.rules },
  });
}
