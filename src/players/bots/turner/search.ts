import { draw, drawBelow, drawFrom, type Stream, streamFrom } from '../../../../components/random.ts';
import { springs, type World } from '../../../../components/world.ts';
import { act } from '../../../../systems/moves/act.ts';
import { tick } from '../../../../systems/tick.ts';
import { copyInto, copyOf } from '../../../engine/snapshot/copy.ts';
import type { Bot, PlayMove } from '../bot.ts';
import { type Gesture, WAITING } from './gesture.ts';
import { gesturesOf } from './gestures.ts';
import { guessAgain, guessAt } from './guess.ts';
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
  /** The position that it has come to, in a guess at the world, and a copy of that to play out. */
  readonly cursor: World;
  readonly spare: World;
  readonly stream: Stream;
  readonly style: Style;
  best: Line;
  spent: number;
}

/** The ticks that a search may play out: for each new spring early in a game, and for a hint. */
const EFFORT = { spring: 2000, hint: 2200 };
/** After this many searches, each has less effort than the last, so that a game that drags on costs little more. */
const FULL_SEARCHES = 8;
/** How far a line is played before it is given up. */
const HORIZON = 300;
/** Layouts that cost up to this much more than the cheapest are tried too. */
const SLACK = 30;
const GESTURES_TRIED = 6;
/** A search yields after this many ticks of play. */
const YIELD_TICKS = 8;

/** How a line begins: with the choices of an earlier line, or with the `rank`th best gesture. */
interface Opening {
  readonly mind: Mind;
  readonly script?: readonly Choice[];
  readonly rank?: number;
}

/** Plays an opening from the cursor, and then the recipe. Keeps the line if it is the best yet. */
function* playOut(search: Search, before: readonly Choice[], opening: Opening): Generator<void> {
  const copy = copyInto(search.spare, search.cursor);
  const { Tunnel } = copy;
  const { script = [], rank = 0 } = opening;
  const mind = { ...(script.at(-1) ?? opening).mind, looksAt: 0, stale: true };
  const choices = [...before, ...script];
  const scripted = script.at(-1)?.tick ?? -1;
  const playMove: PlayMove = (move) => act(copy, move) === null;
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
    if (Tunnel.tick <= scripted) follow(script, Tunnel.tick, playMove);
    else takeTurn(copy, mind, playMove, choose);
    tick(copy);
    if (++search.spent % YIELD_TICKS === 0) yield;
  }
  search.spent++;
  const won = Tunnel.outcome === 'octave';
  if (won || best.choices.length === 0) search.best = { choices, end: won ? Tunnel.tick : best.end, won };
}

function follow(choices: readonly Choice[], now: number, playMove: PlayMove): void {
  for (const { tick: due, gesture } of choices) if (due === now) gesture.moves.every(playMove);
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

/** Plays the likeliest layouts out, until `effort` is spent. */
function* tryLayouts(search: Search, effort: number): Generator<void> {
  for (const layout of search.spent < effort ? layoutsOf(search.cursor, search.style, SLACK) : []) {
    if (search.spent >= effort) return;
    yield* playOut(search, [], { mind: { ...freshMind(search.style), layout, reviewsAt: Infinity } });
  }
}

/** Tries other gestures, in other styles, in place of one choice of the best line. */
function* tryGestures(search: Search, index: number, effort: number): Generator<void> {
  const before = search.best.choices.slice(0, index);
  while (search.spent < effort && index < search.best.choices.length) {
    const { mind } = search.best.choices[index];
    const style = drawFrom(search.stream, [mind.style, varied(search)]);
    const rank = drawBelow(search.stream, GESTURES_TRIED);
    yield* playOut(search, before, { mind: { ...mind, style, reviewsAt: Infinity }, rank });
  }
}

function searchOf(world: World, style: Style): Search {
  const cursor = guessAt(world, style.dice);
  const stream = streamFrom(`seeker of ${cursor.seed}`);
  return { cursor, spare: copyOf(cursor), stream, style, best: noLine(world), spent: 0 };
}

function noLine({ Tunnel }: World): Line {
  return { choices: [], end: Tunnel.tick + HORIZON, won: false };
}

/** Finds the best line from the world as it now stands. The last best may still be good, whole or in part. */
function* searchAgain(search: Search, world: World, effort: number): Generator<void> {
  const { cursor, style } = search;
  const now = world.Tunnel.tick;
  const { springEvery, springNotice } = world.rules;
  const left = search.best.choices.filter((choice) => choice.tick >= now);
  const mind = { ...(left[0]?.mind ?? freshMind(style)), reviewsAt: now };
  guessAgain(cursor, world);
  Object.assign(search, { best: noLine(world), spent: 0 });
  for (const kept of left.length > 0 ? [Infinity, springNotice, springEvery] : [])
    yield* playOut(search, [], { mind, script: left.filter((choice) => choice.tick < now + kept) });
  yield* playOut(search, [], { mind });
  yield* tryLayouts(search, effort * (left.length > 0 ? 0.4 : 0.6));

  // Only the choices before the next spring shows will be made as they stand, so those get the rest of the effort.
  const next = springEvery > 0 ? now + springEvery : Infinity;
  const isOpen = ({ tick: due, free, gesture }: Choice): boolean =>
    due < next && (free || gesture !== WAITING);
  for (let index = 0; search.best.choices[index]?.tick < next; index++) {
    const open = search.best.choices.slice(index).filter(isOpen);
    for (let wait = search.best.choices[index].tick - cursor.Tunnel.tick; wait > 0; wait--) tick(cursor);
    // A line that loses may have choices left over from an older one.
    if (cursor.Tunnel.outcome !== 'playing') return;
    if (open[0] === search.best.choices[index])
      yield* tryGestures(search, index, search.spent + (effort - search.spent) / open.length);
    search.best.choices[index]?.gesture.moves.every((move) => act(cursor, move) === null);
  }
}

/** A gesture to make now, and the tick by which its line would win if the springs to come were as guessed. */
export interface Hint extends Gesture {
  readonly winsAt: number | null;
}

/** Searches for a good gesture. It yields often, so that the page can spread it over frames, and works on its own copy. */
export function* hintFor(shown: World, style: Style = USUAL_STYLE): Generator<void, Hint> {
  const now = shown.Tunnel.tick;
  const search = searchOf(shown, style);
  yield* playOut(search, [], { mind: freshMind(style) });
  yield* tryLayouts(search, EFFORT.hint / 2);
  yield* tryGestures(search, 0, EFFORT.hint);
  const { choices, won, end } = search.best;
  return { ...(choices[0]?.tick === now ? choices[0].gesture : WAITING), winsAt: won ? end : null };
}

/** Runs a search to its end. */
export function finished<Result>(search: Generator<void, Result>): Result {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

/** Searches for the earliest win whenever a spring is announced. Once its effort is gone, it plays the recipe. */
export function searcher(style: Style): Bot {
  let search: Search | undefined;
  let [searches, known] = [0, -1];
  const mind = freshMind(style);
  return {
    aim: 'playing the earliest win that it found',
    move(world, playMove): void {
      const now = world.Tunnel.tick;
      const share = Math.min(1, FULL_SEARCHES / searches);
      const effort = EFFORT.spring * share * share;
      if (effort < HORIZON) {
        takeTurn(world, mind, playMove);
        return;
      }
      search ??= searchOf(world, style);
      const newest = Math.max(0, ...springs(world).map((spring) => world.Spring.from[spring]));
      if (world.Tunnel.held === 0 && (newest > known || now >= search.best.end)) {
        finished(searchAgain(search, world, effort));
        [searches, known] = [searches + 1, newest];
      }
      follow(search.best.choices, now, playMove);
    },
  };
}
