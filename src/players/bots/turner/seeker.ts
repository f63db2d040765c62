import { turns, type World } from '../../../../components/world.ts';
import type { Bot } from '../bot.ts';
import { type Gesture, WAITING } from './gesture.ts';
import type { Line } from './line.ts';
import { turner } from './recipe.ts';
import { bestLine, finished } from './search.ts';
import { type Style, USUAL_STYLE } from './style.ts';

const WIDTH = { usual: 8, least: 2 };
/** After this many searches each is narrower than the last, so that a game that drags on costs little more. */
const FULL_SEARCHES = 12;
/** As often as a spring is usually announced. */
const SEARCH_TICKS = 9;

/** Follows the best line that it has found, and searches again as springs show. With no line, it plays the recipe. */
export function searcher(style: Style): Bot {
  const recipe = turner(style);
  const spares: World[] = [];
  let line: Line | undefined;
  let [searches, searchesAt] = [0, 0];
  return {
    aim: 'playing the earliest win that it found',
    move(world, playMove): void {
      const { tick: now, held, dawn } = world.Tunnel;
      const stepsNow = () => line?.steps.filter(({ tick }) => tick === now) ?? [];
      const isFree = !line || now >= line.reached || stepsNow().some(({ turning }) => turning);
      if ((now >= searchesAt || now === line?.reached) && isFree && held === 0 && turns(world).length === 0) {
        const width = Math.max(
          WIDTH.least,
          Math.round(WIDTH.usual * Math.min(1, FULL_SEARCHES / ++searches) ** 2),
        );
        line = finished(bestLine(world, { style, width, spares, had: line }));
        searchesAt = now + SEARCH_TICKS - ((now - dawn) % SEARCH_TICKS);
      }
      for (const { gesture } of stepsNow()) gesture.moves.every(playMove);
      if (!line || now >= line.reached) recipe.move(world, playMove);
    },
  };
}

/** A gesture to make now, and the line that it begins. */
export interface Hint extends Gesture {
  /** The ticks until the line's next move. */
  readonly wait: number;
  /** If the gesture is a spend, the turn that goes with it. */
  readonly turn?: Gesture;
  readonly line?: Line;
}

/** Searches on its own copy. Given the last hint in the same tunnel, it keeps to that plan unless it finds a better. */
export function* hintFor(shown: World, last?: Hint): Generator<void, Hint> {
  const now = shown.Tunnel.tick;
  const line = yield* bestLine(shown, {
    style: USUAL_STYLE,
    width: WIDTH.usual,
    spares: [],
    had: last?.line,
  });
  const next = line?.steps.find(({ gesture }) => gesture.moves.length > 0);
  const wait = Math.min(SEARCH_TICKS, (next?.tick ?? Infinity) - now);
  const turn = line?.steps.find(
    (step) => step.tick === now && step !== next && step.turning?.columns,
  )?.gesture;
  return { ...(next && wait === 0 ? next.gesture : WAITING), wait, turn, line };
}
