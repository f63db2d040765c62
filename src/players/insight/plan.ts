import { type Action, type Refusal, SHOVE_STEPS, type Turn } from '../../../components/action.ts';
import { bandOf, NOWHERE, perBand, placeOf } from '../../../components/geometry.ts';
import { mismatch } from '../../../components/links.ts';
import { shear } from '../../../components/momentum.ts';
import { Phase } from '../../../components/stores.ts';
import { queuedTurns } from '../../../components/turns.ts';
import { lens, type World, watchers } from '../../../components/world.ts';
import { act, costOf, refusalOf } from '../../../systems/moves/act.ts';
import type { ScratchWorld } from '../../engine/snapshot/scratch.ts';
import {
  agreesWithNeighbour,
  bandsMatching,
  combedAlignment,
  combGoal,
  conductingAlignment,
  mendedAlignment,
  turnToward,
} from './brush.ts';
import { type FourLinks, linksOf } from './foresight.ts';
import { blinking, type Due, matching, nudging, shoveOf, strengthsIn } from './steering.ts';

/** A gesture, in the game's terms. A gesture on a band names any one of its cells. */
export interface Stroke {
  readonly tool: 'weave' | 'comb' | 'lens' | 'shove' | 'nudge' | 'match' | 'turn';
  readonly cells: readonly number[];
  /** The way to comb, shove or nudge, where the gesture has said. */
  readonly turn?: Turn;
  /** Of a shove, in fifths. */
  readonly strength?: number;
  /** Of a turn: positive is clockwise, and 0 calls off the band's turns. */
  readonly columns?: number;
  /** It is a drag, even if it has only one cell: it weaves, and does not mend or close a watcher. */
  readonly drawn?: boolean;
}

export type Deed = Stroke['tool'] | 'catch' | 'lift' | 'blink';

/** Why a stroke comes to nothing: the rules' reasons, or that there is nothing for it to do. */
export type PlanRefusal = Refusal | 'true' | 'matched' | 'staring' | 'made' | 'unturned';

/** All that a stroke will do. The screen shows it and the release makes it, so the two cannot differ. */
export interface Plan {
  readonly stroke: Stroke;
  readonly deed: Deed;
  /** The moves to make now. The rules take every one of them. */
  readonly actions: readonly Action[];
  /** Shoves that follow on later ticks. */
  readonly later: readonly Due[];
  readonly cost: number;
  /** Set if, and only if, there are no actions. */
  readonly refusal: PlanRefusal | null;
  /** The cells that it changes. */
  readonly cells: readonly number[];
  /** The cells that the thread does not reach, and what they would have cost. */
  readonly unpaid: readonly number[];
  readonly unpaidCost: number;
  /** The links that the stroke's last cell will have, after a weave or a comb. */
  readonly links: FourLinks | null;
  /** After one step of a comb, the steps still to go to a match, and the other bands that it is with. */
  readonly match?: { readonly stepsLeft: number; readonly bands: readonly number[] };
  /** Each band's shear afterwards. */
  readonly shear: readonly number[];
}

/** Gives the moves for one cell. They are made together or not at all. */
type Touch = (copy: World, cell: number) => Action[];

/** `brush` is an alignment for each band, or null for whichever conducts. */
export function planOf(
  spare: ScratchWorld,
  world: World,
  stroke: Stroke,
  brush: ((band: number) => number) | null = null,
): Plan {
  const { tool, cells, turn = 1 } = stroke;
  const [first] = cells;
  const band = bandOf(world, first);
  const steer = (deed: Deed, moves: readonly Due[], reason: PlanRefusal): Plan =>
    steered(spare.of(world), stroke, deed, moves, reason);
  const touch = (deed: Deed, moves: Touch): Plan => touched(spare.of(world), stroke, deed, moves);
  const tapped = cells.length === 1 && !stroke.drawn;

  if (world.Tunnel.outcome !== 'playing') return steer(tool, [], 'over');
  if (tool === 'turn') {
    const columns = (stroke.columns ?? 0) % world.shape.columns || 0;
    const idle = columns === 0 && !queuedTurns(world).some(([queued]) => queued === band);
    if (!world.rules.turns) return steer(tool, [], 'no-such-move');
    return steer(tool, idle ? [] : [[0, ['turn', band, columns]]], 'unturned');
  }
  if (world.rules.turns && ['shove', 'nudge', 'match'].includes(tool)) return steer(tool, [], 'no-such-move');
  if (tool === 'nudge') return steer(tool, nudging(spare, world, band, turn), 'over');
  const mayBlink = tapped && !world.rules.turns && tool !== 'lens' && tool !== 'shove' && !stroke.turn;
  if (mayBlink && hasWatcher(world, first)) return steer('blink', blinking(spare, world, first), 'staring');
  if (tool === 'match') return steer(tool, matching(world, band), 'matched');
  if (tool === 'shove') {
    const fifths = strengthsIn(world).find((each) => each >= (stroke.strength ?? SHOVE_STEPS)) ?? SHOVE_STEPS;
    return steer(tool, [[0, shoveOf(band, turn * fifths)]], 'over');
  }
  if (tool === 'lens') {
    const lifts = world.Lens.cell[lens(world)] === first;
    return touch(lifts ? 'lift' : tool, () => [lifts ? ['lens'] : ['lens', ...placeOf(world, first)]]);
  }

  const chosen = brush?.(band) ?? null;
  if (tool === 'comb' && tapped) {
    const [now, goal] = [world.Cell.alignment[first], combGoal(world, first, chosen)];
    const way = stroke.turn ?? turnToward(now, goal);
    const plan = touch(tool, () => [['comb', ...placeOf(world, first), way]]);
    return goal === now || !world.Band.laws[band].legible
      ? plan
      : {
          ...plan,
          match: { stepsLeft: mismatch(now + way, goal), bands: bandsMatching(world, first, goal) },
        };
  }
  if (tapped && world.Cell.phase[first] === Phase.Weave) {
    // A plain click mends a stray, and never spoils weave that agrees with any other.
    const wanted = chosen ?? (agreesWithNeighbour(world, first) ? undefined : mendedAlignment(world, first));
    return touch('comb', (copy) => combing(copy, first, wanted));
  }

  // Each row takes one alignment, chosen when the stroke reaches it, so that it follows from the row before.
  const wishes = new Map<number, number | undefined>();
  function wish(copy: World, cell: number): number | undefined {
    const row = rowAround(copy, cells, cell);
    if (!wishes.has(row[0]))
      wishes.set(row[0], tool === 'comb' ? combedAlignment(copy, row) : conductingAlignment(copy, ...row));
    return brush?.(bandOf(copy, cell)) ?? wishes.get(row[0]);
  }
  if (tool === 'comb') return touch(tool, (copy, cell) => combing(copy, cell, wish(copy, cell)));
  const catches = cells.length === 1 && world.Cell.phase[first] === Phase.Rain;
  return touch(catches ? 'catch' : tool, (copy, cell) => [
    ['weave', ...placeOf(copy, cell), wish(copy, cell) ?? 0],
  ]);
}

function hasWatcher(world: World, cell: number): boolean {
  return watchers(world).some((watcher) => world.Watcher.cell[watcher] === cell);
}

/** The part of a stroke that runs through `cell` without leaving its band. */
function rowAround(world: World, cells: readonly number[], cell: number): number[] {
  const at = cells.indexOf(cell);
  const elsewhere = (each: number): boolean => bandOf(world, each) !== bandOf(world, cell);
  const end = cells.findIndex((each, index) => index > at && elsewhere(each));
  return cells.slice(cells.slice(0, at).findLastIndex(elsewhere) + 1, end < 0 ? undefined : end);
}

function combing(world: World, cell: number, wanted: number | undefined): Action[] {
  const now = world.Cell.alignment[cell];
  const comb: Action = ['comb', ...placeOf(world, cell), turnToward(now, wanted ?? now)];
  const refusal = refusalOf(world, comb);
  // One comb that will be refused, so that the plan can say why.
  return Array(refusal && refusal !== 'thread' ? 1 : mismatch(now, wanted ?? now)).fill(comb);
}

/** Rehearses a stroke cell by cell. It passes over what it cannot change, and stops where the thread runs out. */
function touched(copy: World, stroke: Stroke, deed: Deed, touch: Touch): Plan {
  const startingThread = copy.Tunnel.thread;
  const [actions, cells, unpaid]: [Action[], number[], number[]] = [[], [], []];
  let unpaidCost = 0;
  let reason: PlanRefusal | undefined;
  for (const cell of new Set(stroke.cells)) {
    const moves = touch(copy, cell);
    const refusal = moves.length > 0 ? refusalOf(copy, moves[0]) : 'true';
    if (refusal && refusal !== 'thread') {
      reason ??= refusal;
      continue;
    }
    const price = moves.length * costOf(copy, moves[0]);
    if (unpaid.length > 0 || price > copy.Tunnel.thread) {
      unpaid.push(cell);
      unpaidCost += price;
      reason = 'thread';
      continue;
    }
    for (const move of moves) if (!act(copy, move)) actions.push(move);
    cells.push(cell);
  }
  const last = stroke.tool === 'lens' ? NOWHERE : (cells.at(-1) ?? stroke.cells[0]);
  return {
    ...nothing(copy, stroke, deed),
    actions,
    cost: startingThread - copy.Tunnel.thread,
    refusal: actions.length > 0 ? null : (reason ?? 'true'),
    cells,
    unpaid,
    unpaidCost,
    links: last === NOWHERE ? null : linksOf(copy, last),
  };
}

function steered(copy: World, stroke: Stroke, deed: Deed, moves: readonly Due[], reason: PlanRefusal): Plan {
  const actions = moves.filter(([wait]) => wait === 0).map(([, action]) => action);
  for (const action of actions) act(copy, action);
  return {
    ...nothing(copy, stroke, deed),
    actions,
    later: moves.filter(([wait]) => wait > 0),
    refusal: actions.length > 0 ? null : reason,
  };
}

function nothing(copy: World, stroke: Stroke, deed: Deed): Plan {
  const lists = { actions: [], later: [], cells: [], unpaid: [] };
  const shears = perBand(copy, (band) => shear(copy, band));
  return { stroke, deed, ...lists, cost: 0, unpaidCost: 0, refusal: null, links: null, shear: shears };
}

/** A plan's moves, each with its wait. */
export function movesOf({ actions, later }: Pick<Plan, 'actions' | 'later'>): Due[] {
  return [...actions.map((action): Due => [0, action]), ...later];
}
