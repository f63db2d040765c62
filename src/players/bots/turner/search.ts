import { draw, drawBelow, drawFrom, type Stream, streamFrom } from '../../../../components/random.ts';
import type { World } from '../../../../components/world.ts';
import { act } from '../../../../systems/moves/act.ts';
import { tick } from '../../../../systems/tick.ts';
import { copyInto, copyOf } from '../../../engine/snapshot/copy.ts';
import type { Bot } from '../bot.ts';
import { type Gesture, WAITING } from './gesture.ts';
import { gesturesOf } from './gestures.ts';
import { layoutsOf } from './layout.ts';
import { type Choose, firstGesture, freshMind, type Mind, takeTurn } from './recipe.ts';
import { type Style, USUAL_STYLE } from './style.ts';

/** A gesture in a line of play, and the mind that it was chosen in. */
interface Choice {
  readonly tick: number;
  readonly gesture: Gesture;
  readonly mind: Mind;
  /** Whether no band was turning, so that there was more to choose from. */
  readonly free: boolean;
}

/** A game played out on a copy. */
interface Line {
  readonly choices: readonly Choice[];
  /** The tick at which it stopped, and whether that was a win. */
  readonly end: number;
  readonly won: boolean;
}

/** A search under way. Its effort is counted in ticks played out, and never by a clock, so that it is repeatable. */
interface Search {
  readonly spare: World;
  readonly stream: Stream;
  readonly style: Style;
  best: Line;
  spent: number;
}

/** The ticks that a search may play out, for a whole game and for a hint. */
const EFFORT = { game: 16_000, hint: 2200 };
/** How far a line is played before it is given up. */
const HORIZON = 400;
/** Layouts that cost up to this much more than the cheapest are tried too. */
const SLACK = 30;
const GESTURES_TRIED = 6;
/** A search yields after this many ticks of play. */
const YIELD_TICKS = 8;

/** Plays on by the recipe, but for the first gesture, which is the `rank`th best. Keeps the line if it is the best yet. */
function* playOut(
  search: Search,
  world: World,
  start: Mind,
  rank: number,
  before: readonly Choice[],
): Generator<void> {
  const copy = copyInto(search.spare, world);
  const { Tunnel } = copy;
  const mind = { ...start, looksAt: 0 };
  const choices = [...before];
  const choose: Choose = (outlook) => {
    const offered = choices.length === before.length && rank > 0 ? [...gesturesOf(outlook)] : undefined;
    const gesture = offered ? offered[rank % offered.length] : firstGesture(outlook, mind);
    choices.push({ tick: Tunnel.tick, gesture, mind: { ...mind }, free: outlook.busy === 0 });
    return gesture;
  };
  const { best } = search;
  // A hold that has not begun by now cannot end in time.
  const isLate = (): boolean => Tunnel.tick + (best.won ? copy.rules.holdTicks - Tunnel.held : 0) >= best.end;
  while (Tunnel.outcome === 'playing' && !isLate()) {
    takeTurn(copy, mind, (move) => act(copy, move) === null, choose);
    tick(copy);
    if (++search.spent % YIELD_TICKS === 0) yield;
  }
  search.spent++;
  const won = Tunnel.outcome === 'octave';
  if (won || best.choices.length === 0) search.best = { choices, end: won ? Tunnel.tick : best.end, won };
}

function varied({ stream, style }: Search): Style {
  const around = (value: number): number => value * (0.6 + draw(stream));
  return {
    ...style,
    income: around(style.income),
    thrift: around(style.thrift),
    aiming: around(style.aiming),
    margin: drawBelow(stream, 6) - 1,
  };
}

/** Plays the likeliest layouts out from the start, until `effort` is spent. */
function* tryLayouts(
  search: Search,
  world: World,
  before: readonly Choice[],
  effort: number,
): Generator<void> {
  const layouts = layoutsOf(world, search.style, SLACK);
  for (const layout of layouts) {
    if (search.spent >= effort) return;
    yield* playOut(search, world, { ...freshMind(search.style), layout, reviewsAt: Infinity }, 0, before);
  }
}

/** Tries other gestures, in other styles, in place of one choice of the best line. */
function* tryGestures(search: Search, world: World, index: number, effort: number): Generator<void> {
  const before = search.best.choices.slice(0, index);
  while (search.spent < effort && index < search.best.choices.length) {
    const { mind } = search.best.choices[index];
    const style = drawFrom(search.stream, [mind.style, varied(search)]);
    const rank = drawBelow(search.stream, GESTURES_TRIED);
    yield* playOut(search, world, { ...mind, style, stale: true, reviewsAt: Infinity }, rank, before);
  }
}

function* begin(world: World, style: Style, effort: number): Generator<void, Search> {
  const now = world.Tunnel.tick;
  const stream = streamFrom(`seeker of ${world.seed} at ${now}`);
  const search = {
    spare: copyOf(world),
    stream,
    style,
    best: { choices: [], end: now + HORIZON, won: false },
    spent: 0,
  };
  yield* playOut(search, world, freshMind(style), 0, []);
  yield* tryLayouts(search, world, [], effort);
  return search;
}

/** Walks down the best line, and at each choice spends a share of the effort on finding a better one from there. */
function* bestLine(world: World, style: Style): Generator<void, Line> {
  const search = yield* begin(world, style, EFFORT.game / 8);
  const cursor = copyOf(world);
  const start = world.Tunnel.tick;
  let reviewed = start;
  for (let index = 0; index < search.best.choices.length; index++) {
    const { tick: now, free, gesture } = search.best.choices[index];
    while (cursor.Tunnel.tick < now) tick(cursor);
    // Lines get shorter toward the end, so most of the effort goes early.
    const left = Math.max(0, 1 - (now + 16 - start) / (search.best.end - start));
    const effort = EFFORT.game * (1 - (7 / 8) * left * left);
    if (free && now >= reviewed + 24) {
      yield* tryLayouts(search, cursor, search.best.choices.slice(0, index), (search.spent + effort) / 2);
      reviewed = now;
    }
    if (free || gesture !== WAITING) yield* tryGestures(search, cursor, index, effort);
    search.best.choices[index]?.gesture.moves.every((move) => act(cursor, move) === null);
  }
  return search.best;
}

/** A gesture to make now, and the tick by which the line that it begins would win, if it does. */
export interface Hint extends Gesture {
  readonly winsAt: number | null;
}

/** Searches for a good gesture. It yields often, so that the page can spread it over frames, and works on its own copy. */
export function* hintFor(shown: World, style: Style = USUAL_STYLE): Generator<void, Hint> {
  const world = copyOf(shown);
  const search = yield* begin(world, style, EFFORT.hint / 2);
  yield* tryGestures(search, world, 0, EFFORT.hint);
  const { choices, won, end } = search.best;
  const gesture = choices[0]?.tick === world.Tunnel.tick ? choices[0].gesture : WAITING;
  return { ...gesture, winsAt: won ? end : null };
}

/** Runs a search to its end. */
export function finished<Result>(search: Generator<void, Result>): Result {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** Searches copies of the world for the earliest win, and then makes just those gestures. */
export function searcher(style: Style): Bot {
  let line: Line | undefined;
  return {
    aim: 'playing the earliest win that it found',
    move(world, playMove): void {
      const now = world.Tunnel.tick;
      if (!line || now >= line.end) line = finished(bestLine(world, style));
      for (const { tick: due, gesture } of line.choices) if (due === now) gesture.moves.every(playMove);
    },
  };
}
