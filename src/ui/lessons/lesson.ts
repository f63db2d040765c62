import type { NewsKind } from '../../../components/news.ts';
import type { World } from '../../../components/world.ts';
import type { Setup } from '../../setup/setup.ts';
import type { Stroke } from '../input/input.ts';

/** What the ghost does: a stroke, just as the hands would take it, or a dive. */
export type Gesture = Stroke | 'dive';

/** What a lesson shows at one moment. While it asks for a move, the clock waits. */
export interface Cue {
  readonly gesture?: Gesture;
  /** Cells to keep an eye on, and a reading to put beside them. */
  readonly sight?: readonly number[];
  readonly reading?: string;
  /** A selector for the readout that matters now. */
  readonly readout?: string;
}

/** All that a lesson may judge by. */
export interface Standing {
  readonly world: World;
  /** How often each kind of thing has happened. */
  readonly seen: Readonly<Partial<Record<NewsKind, number>>>;
  /** Bands dived. */
  readonly depth: number;
}

export type Goal = readonly [name: string, reached: number, needed: number];

export interface Lesson {
  /** One word, as `#lesson=` spells it in lower case. */
  readonly name: string;
  /** The band where it happens, and how many bands below the mouth to show that. */
  readonly view?: readonly [band: number, sunk: number];
  setup(): Setup;
  goal(standing: Standing): Goal;
  /** Worked out from the board alone, so it holds whatever the player has done, in any order. */
  cue(standing: Standing): Cue;
}
