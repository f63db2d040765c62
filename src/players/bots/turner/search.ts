import { draw, streamFrom } from '../../../../components/random.ts';
import type { World } from '../../../../components/world.ts';
import { shiftsAfter } from './aim.ts';
import { boardOf } from './board.ts';
import { guessAgain, guessAt } from './guess.ts';
import type { Layout } from './layout.ts';
import { type Line, playOn, type Start } from './line.ts';
import { outlooksOf } from './recipe.ts';
import type { Style } from './style.ts';
import { longestTurn, type Turning, turningsOf } from './turnings.ts';

/** How far a search looks. By then the last spring that shows has run dry. */
const HORIZON = 54;
/** The layouts that it starts from: for each of these shares of the usual thrift, those through so many joints. */
const OPENINGS = [
  { thrift: 1, joints: 10 },
  { thrift: 0.45, joints: 5 },
  { thrift: 1.8, joints: 5 },
];
/** The ticks that count against a branch for each better one of its layout, so that one layout does not fill the beam. */
const CROWDING = 1.5;

/** A line, the world at its end, and a turn that could be made there. */
interface Branch {
  readonly line: Start;
  readonly from: World;
  readonly turning?: Turning;
  /** Which of the first layouts it is for, and whether it still follows the line that the last search found. */
  readonly root: number;
  readonly loyal: boolean;
  readonly ends: number;
}

export interface Search {
  readonly style: Style;
  /** The turns played out for each tick. Effort is counted so, and never by a clock, so that a search is repeatable. */
  readonly width: number;
  /** Worlds to play on, which are slow to make. */
  readonly spares: World[];
  /** What the last search found. It is never dropped from the beam. */
  readonly had?: Line;
}

function openingsOf(world: World, { style, had }: Search): Layout[] {
  const fresh = OPENINGS.flatMap(({ thrift, joints }) =>
    outlooksOf(boardOf(world, { ...style, thrift: thrift * style.thrift }), joints, had?.layout),
  );
  const keyOf = ({ joint, voices }: Layout): string =>
    JSON.stringify([joint, voices.map(({ first, length }) => [first, length])]);
  return [
    ...new Map([...(had ? [had.layout] : []), ...fresh].map((layout) => [keyOf(layout), layout])).values(),
  ];
}

function likeliest(branches: Iterable<Branch>, width: number): Branch[] {
  const better: number[] = [];
  return [...branches]
    .sort((a, b) => a.ends - b.ends)
    .map((branch) => {
      better[branch.root] = (better[branch.root] ?? 0) + 1;
      return { branch, rank: branch.ends + CROWDING * better[branch.root] };
    })
    .sort((a, b) => a.rank - b.rank)
    .slice(0, width)
    .map(({ branch }) => branch);
}

/**
 * A beam search over turns. Of those that would end on each tick it plays out the likeliest, and goes on from the better
 * half. It yields after each, so that the page can spread it over frames.
 */
export function* bestLine(shown: World, search: Search): Generator<void, Line | undefined> {
  const { style, width, spares, had } = search;
  const horizon = shown.Tunnel.tick + HORIZON;
  const dice = streamFrom(`search ${style.dice}`);
  // By the tick on which they end, and then by where they leave the bands.
  const branches = new Map<number, Map<string, Branch>>();
  const inUse: World[] = [];
  let best: Line | undefined;

  function play({ line, from, turning, root, loyal }: Branch): Branch {
    const spare = spares.pop();
    const world = spare ? guessAgain(spare, from) : guessAt(from);
    const played = playOn(world, style, line, turning);
    // Reckonings made at different ticks do not compare, so a line that gets further comes first.
    const depthOf = ({ won, reached }: Line): number => (won ? Infinity : Math.min(reached, horizon - 2));
    if (played.ends < Infinity && (!best || (depthOf(played) - depthOf(best) || best.ends - played.ends) > 0))
      best = played;
    return { line: played, from: world, root, loyal, ends: loyal ? -Infinity : played.ends };
  }

  function goOn({ line, from, root, loyal }: Branch): void {
    const [reached, { outlook }] = [from.Tunnel.tick, line];
    inUse.push(from);
    if (!outlook || reached >= horizon) return;
    const meant = loyal
      ? had?.steps.find((step) => step.tick === reached && step.turning)?.turning
      : undefined;
    for (const turning of [...turningsOf(outlook), ...(meant ? [meant] : [])]) {
      const rivals = branches.get(reached + turning.wait) ?? new Map<string, Branch>();
      branches.set(reached + turning.wait, rivals);
      const ends = turning === meant ? -Infinity : reached + turning.ticks + draw(dice);
      const key = `${root} ${shiftsAfter(from, turning.band, turning.columns)}`;
      if (ends < (rivals.get(key)?.ends ?? Infinity))
        rivals.set(key, { line, from, turning, root, loyal: turning === meant, ends });
    }
  }

  const start = guessAt(shown);
  for (const [root, layout] of openingsOf(start, search).entries()) {
    goOn(play({ line: { layout, steps: [] }, from: start, root, loyal: root === 0, ends: 0 }));
    yield;
  }
  const mayGain = (now: number): boolean => !best?.won || now + shown.rules.holdTicks < best.ends;
  for (let now = start.Tunnel.tick; now <= horizon && mayGain(now); now++) {
    // No branch is left from a position that is older than the longest turn.
    while (inUse[0]?.Tunnel.tick < now - longestTurn(shown)) spares.push(...inUse.splice(0, 1));
    const played: Branch[] = [];
    for (const branch of likeliest(branches.get(now)?.values() ?? [], width)) {
      played.push(play(branch));
      yield;
    }
    played.sort((a, b) => a.ends - b.ends);
    spares.push(...played.splice(Math.ceil(width / 2)).map(({ from }) => from));
    played.forEach(goOn);
  }
  spares.push(...inUse);
  return best;
}

/** Runs a search to its end. */
export function finished<Result>(search: Generator<void, Result>): Result {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
