import type { Action } from '../../../../components/action.ts';
import { bandOf, beside, NOWHERE } from '../../../../components/geometry.ts';
import { stretches } from '../../../../components/stretches.ts';
import { type QueuedTurn, ticksToTurn } from '../../../../components/turns.ts';
import { bands } from '../../../../components/world.ts';
import { columnsTo, depthOf, landingOf } from './aim.ts';
import { type Gesture, WAIT_TICKS, WAITING } from './gesture.ts';
import { isVortex } from './joints.ts';
import { quickestTurn } from './layout.ts';
import { gainOf, type Outlook, strikes, ticksToWin } from './outlook.ts';

/** One or two turns, and what they are for. */
interface Idea {
  readonly turns: readonly QueuedTurn[];
  readonly why: string;
}

const LINING_UP = 'line it up for the loop';
/** The furthest that a band is turned just to get out of a fall's way. */
const LONGEST_DODGE = 10;

/** Waiting, and the turns that have a purpose, best first. */
export function turnings(outlook: Outlook): Gesture[] {
  const { world, positions } = outlook;
  const [staying, waiting] = [0, WAIT_TICKS].map((wait) => ticksToWin(outlook, positions, wait));
  const scored = [{ gesture: WAITING, ticks: waiting }];
  const seen = new Set<number>();
  for (const idea of [
    ...liningUp(outlook),
    ...striking(outlook),
    ...catching(outlook),
    ...watering(outlook),
    ...dodging(outlook),
  ]) {
    const turns = idea.turns.map(([band, columns]): QueuedTurn => [band, quickestTurn(world, band, columns)]);
    const key = turns.reduce((sum, [band, columns]) => (sum * 16 + band + 1) * 256 + columns, 0);
    if (turns.length === 0 || turns.some(([, columns]) => columns === 0) || seen.has(key)) continue;
    seen.add(key);
    const wait = turns.reduce((sum, turn) => sum + ticksToTurn(world, ...turn), 0);
    const ticks = ticksToWin(outlook, turned(positions, turns), wait);
    // A turn out of place must gain something, or a short one would only be a way of waiting.
    const gains = idea.why === LINING_UP || ticks < staying - 0.5;
    const moves = turns.map((turn): Action => ['turn', ...turn]);
    scored.push({ gesture: { moves, why: idea.why }, ticks: gains ? ticks : Math.max(ticks, waiting) + 1 });
  }
  return scored.sort((a, b) => a.ticks - b.ticks).map(({ gesture }) => gesture);
}

function turned(positions: readonly number[], turns: readonly QueuedTurn[]): number[] {
  const after = [...positions];
  for (const [band, columns] of turns) after[band] += columns;
  return after;
}

function liningUp({ world, layout, positions }: Outlook): Idea[] {
  return bands(world).map((band) => ({
    turns: [[band, layout.positions[band] - positions[band]]],
    why: LINING_UP,
  }));
}

/** The two ways to bring a spring over a cell: by turning its own band, or the cell's. */
function aims({ world, positions }: Outlook, spring: number, cell: number): QueuedTurn[] {
  const [from, to] = [bandOf(world, spring), bandOf(world, cell)];
  const columns = columnsTo(world, positions, spring, cell);
  return depthOf(world, spring, cell) > 0
    ? [
        [from, columns],
        [to, -columns],
      ]
    : [];
}

/** Brings a fall to a guard or to the fuse, if need be with a second turn that clears its way. */
function* striking(outlook: Outlook): Generator<Idea> {
  const { world, obstacles, positions, guards, fuse, layout } = outlook;
  for (const target of fuse === NOWHERE ? guards : [...guards, fuse]) {
    const why =
      target !== fuse
        ? 'close an eye with a fall'
        : isVortex(world, layout.joint.cell)
          ? 'wake the storm'
          : 'bring a fall to where a storm can be made';
    for (const { cell } of outlook.springs) {
      const hits = (turns: QueuedTurn[]): boolean => {
        const after = turned(positions, turns);
        const landing = landingOf(world, obstacles, after, cell);
        return landing?.cell === target && strikes(outlook, landing);
      };
      for (const aim of aims(outlook, cell, target)) {
        const between = Array.from(
          { length: depthOf(world, cell, target) + 1 },
          (_, step) => (bandOf(world, cell) + 1 + step) % world.shape.bands,
        );
        const turns = hits([aim]) ? [aim] : cleared(aim, between, hits);
        if (turns) yield { turns: turns.filter(([, columns]) => columns !== 0), why };
      }
    }
  }
}

/** The shortest turn of one of the bands `between`, with which `aim` hits. */
function cleared(
  aim: QueuedTurn,
  between: readonly number[],
  hits: (turns: QueuedTurn[]) => boolean,
): QueuedTurn[] | undefined {
  for (let columns = 1; columns <= LONGEST_DODGE; columns++) {
    for (const band of between) {
      for (const turns of [1, -1].map((way): QueuedTurn[] => [[band, way * columns], aim]))
        if (hits(turns)) return turns;
    }
  }
  return undefined;
}

/** Brings a fall that earns nothing to either end of a run that would pay for it. */
function* catching(outlook: Outlook): Generator<Idea> {
  const { world, obstacles, positions, worth } = outlook;
  const ends = bands(world)
    .flatMap((band) => stretches(world, band, 0))
    .flatMap(({ first, length }) => [first, beside(world, first, length - 1)]);
  for (const { cell, landing } of outlook.springs) {
    const gain = gainOf(outlook, landing);
    for (const end of ends.filter((each) => worth[each] > Math.max(0, gain))) {
      for (const aim of aims(outlook, cell, end)) {
        const after = landingOf(world, obstacles, turned(positions, [aim]), cell);
        if (gainOf(outlook, after) > Math.max(0, gain)) yield { turns: [aim], why: 'catch a fall' };
      }
    }
  }
}

/** Brings rain to either end of a voice whose eye is shut. */
function* watering(outlook: Outlook): Generator<Idea> {
  for (const { voice } of outlook.lids) {
    for (const { cell } of outlook.springs)
      for (const end of [voice.first, voice.cells[voice.length - 1]])
        for (const aim of aims(outlook, cell, end)) yield { turns: [aim], why: 'keep an eye shut' };
  }
}

/** Takes a spring, or the run that it lands on, just far enough aside for the fall to do better. */
function* dodging(outlook: Outlook): Generator<Idea> {
  const { world, obstacles, positions } = outlook;
  for (const { cell, landing } of outlook.springs) {
    const gain = gainOf(outlook, landing);
    if (!landing || gain > 0) continue;
    const why = gain < 0 ? 'keep torrent off the cloth' : 'let a fall through';
    for (const band of [bandOf(world, cell), bandOf(world, landing.cell)]) {
      for (const way of [1, -1]) {
        let columns = way;
        const after = () => landingOf(world, obstacles, turned(positions, [[band, columns]]), cell);
        while (Math.abs(columns) <= LONGEST_DODGE && gainOf(outlook, after()) <= gain) columns += way;
        if (Math.abs(columns) <= LONGEST_DODGE) yield { turns: [[band, columns]], why };
      }
    }
  }
}
