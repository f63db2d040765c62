import { removeEntity } from 'bitecs';
import type { Action } from '../../../components/action.ts';
import type { Numbers } from '../../../components/field.ts';
import { storeOf } from '../../../components/fields.ts';
import { streamFrom } from '../../../components/random.ts';
import { Phase } from '../../../components/stores.ts';
import { entitiesOf, type World } from '../../../components/world.ts';
import { copyInto, copyOf } from '../../engine/snapshot/copy.ts';
import { type Change, cellUnder, columnOf, type StepRecord } from './changes.ts';
import {
  BUSY_FIELD,
  follow,
  playFirstSteps,
  playOne,
  recordOne,
  spellPlace,
  type Write,
  writeOf,
} from './explain.ts';
import type { Game } from './play.ts';

// A system reads every cell, so what it read says little. An earlier change is a cause if the step does otherwise
// when it is run again with that one change undone.

/** How many ticks back a change or its causes are looked for. */
export const LOOK_BACK = 600;
/** A cause that accounts for this share of a change is followed at once. Failing one, the greatest is. */
const TELLING = 0.25;
const REROLLS = 24;
const ROUNDING = 1e-6;
/** A copy of the world is kept once in this many ticks and moves. */
const KEPT_EVERY = 25;
/** What somebody who asks about a place most likely means, first to last. */
const NOTABLE = ['Cell.phase', 'Cell.alignment', 'Watcher.cell', 'Band.position', 'Cell.charge'];

/** One line of `explain --why --json`. Each is a cause of the one before it, and the last says where they began. */
export interface Cause extends Write {
  readonly origin?: 'move' | 'drop' | 'dice' | 'start';
  readonly move?: Action;
}

/** A tick or a move. `world` only tells one tunnel from another, since it has been played on. */
interface Episode {
  readonly tick: number;
  readonly move?: Action;
  readonly world: World;
  readonly before?: World;
  readonly steps: readonly StepRecord[];
}

interface Link {
  readonly episode: Episode;
  readonly step: StepRecord;
  readonly change: Change;
}

/** Walks back from the game's last change that is `wanted`. The list is empty if there is none. */
export function whyOf(game: Game, wanted: (write: Write) => boolean): Cause[] {
  const all: Episode[] = [];
  follow(game, game.ticks - LOOK_BACK, (world, tick, move) => {
    const keeps = all.length % KEPT_EVERY === 0 || all.at(-1)?.world !== world;
    all.push({ tick, move, world, before: keeps ? copyOf(world) : undefined, steps: recordOne(world, move) });
  });
  let link = askedAbout(all, wanted);
  if (!link) return [];
  const { world } = link.episode;
  const history = all.filter((episode) => episode.world === world);
  const copies = [copyOf(world), copyOf(world)];
  const causes: Cause[] = [];
  for (;;) {
    const move: Action | undefined = link.episode.move;
    const found: Link | Cause['origin'] = move ? 'move' : causeOf(link, history, copies);
    if (typeof found !== 'object')
      return [...causes, { ...writeIn(link), origin: found, ...(move && { move }) }];
    causes.push(writeIn(link));
    link = found;
  }
}

export function spellOrigin(last: Cause): string {
  const { origin, move, tick } = last;
  if (origin === 'move') return `It began with the move ${JSON.stringify(move)} at tick ${tick}.`;
  if (origin === 'drop') return `It began with the drop that formed at ${spellPlace(last)} on tick ${tick}.`;
  if (origin === 'dice') return `It began with a random draw on tick ${tick}.`;
  return `No one earlier change lies behind that: it follows from the deal, the clock, or what is over ${LOOK_BACK} ticks old.`;
}

function writeIn({ episode: { world, tick }, step, change }: Link): Write {
  return writeOf(world, tick, step.name, change);
}

function linksOf(episode: Episode, step: StepRecord): Link[] {
  return step.changes.map((change) => ({ episode, step, change }));
}

/** The latest tick's most notable change. A mere counter is taken only if nothing else has changed. */
function askedAbout(history: readonly Episode[], wanted: (write: Write) => boolean): Link | undefined {
  const found = history.flatMap((episode) =>
    episode.steps.flatMap((step) => linksOf(episode, step).filter((link) => wanted(writeIn(link)))),
  );
  const rank = ({ change: { field } }: Link): number =>
    field.quirk ? NOTABLE.length : NOTABLE.indexOf(field.name);
  const notable = found.filter((link) => rank(link) >= 0).reverse();
  const latest = notable.filter(({ episode }) => episode.tick === notable[0].episode.tick);
  return latest.sort((a, b) => rank(a) - rank(b))[0] ?? found.at(-1);
}

function isDrop({ field, after }: Change): boolean {
  return field.name === 'Cell.phase' && after === Phase.Rain;
}

/** The latest change without which `link` would be otherwise. */
function causeOf(link: Link, history: readonly Episode[], [start, trial]: World[]): Link | Cause['origin'] {
  const { step, change } = link;
  rewind(start, link, history);
  function rerun(alter: (world: World) => void): { effect: number; random: number } {
    copyInto(trial, start).news.push(...start.news);
    alter(trial);
    const valueNow = (): unknown => columnOf(trial, change.field)[change.at] ?? null;
    const before = valueNow();
    try {
      step.run(trial);
    } catch {
      // One change undone can leave a world that no game would, and a quirk may refuse it. That shows nothing.
      return { effect: 0, random: 0 };
    }
    return { effect: effectOn(change, before, valueNow()), random: trial.Tunnel.random };
  }
  /** How often the change still comes about, with other dice. */
  function oddsAfter(alter: (world: World) => void): number {
    const tries = Array.from({ length: REROLLS }, (_, index) =>
      rerun((world) => {
        alter(world);
        world.Tunnel.random = streamFrom(`reroll ${index}`).random;
      }),
    );
    return tries.filter(({ effect }) => effect === 0).length / REROLLS;
  }
  const { random } = rerun(() => {});
  const odds = oddsAfter(() => {});

  let best = { effect: 0, cause: undefined as Link | undefined };
  for (const suspects of suspectsOf(link, history)) {
    for (const cause of suspects) {
      const without = (world: World): void => undo(world, cause, cause.episode === link.episode);
      const tried = rerun(without);
      if (tried.effect <= best.effect) continue;
      // A change anywhere can shift the random stream. Such a one is a cause only if no dice make up for it.
      if (odds === 1 || tried.random === random || (odds >= TELLING && oddsAfter(without) === 0))
        best = { ...tried, cause };
    }
    if (best.effect >= TELLING) break;
  }
  if (best.cause) return withItsPhase(best.cause);
  return isDrop(change) ? 'drop' : odds < 1 ? 'dice' : 'start';
}

/** Makes `world` what it was just before the link's step. */
function rewind(world: World, { episode, step }: Link, history: readonly Episode[]): void {
  const past = history.slice(0, history.indexOf(episode) + 1);
  const kept = past.findLastIndex(({ before }) => before);
  copyInto(world, past[kept].before as World);
  for (const { move } of past.slice(kept, -1)) playOne(world, move);
  playFirstSteps(world, true, [], episode.steps.indexOf(step));
}

/** How far a step's change differs from the one that it really made, from 0 to 1. */
function effectOn(real: Change, before: unknown, after: unknown): number {
  if (
    real.field.name === 'Cell.phase' ||
    [real.before, real.after, before, after].some((value) => typeof value !== 'number')
  )
    return Number(after !== real.after || before === after);
  const size = Number(real.after) - Number(real.before);
  const share = Math.abs(Number(after) - Number(before) - size) / Math.abs(size);
  return share < ROUNDING ? 0 : Math.min(1, share);
}

/** Step by step, latest first: the last change to each value that the link's step reads, and all to its own cell. */
function* suspectsOf({ episode, step, change }: Link, history: readonly Episode[]): Generator<Link[]> {
  const seen = new Set<string>();
  function isSuspect({ change: earlier }: Link): boolean {
    const { field, at, after } = earlier;
    // A quirk's declaration may be incomplete.
    if (!(step.quirk || step.reads.includes(field.name)) || seen.has(field.name + at)) return false;
    if (at !== change.at || field.per !== 'Cell' || field.name === BUSY_FIELD) seen.add(field.name + at);
    // A drop is followed only up its own fall.
    if (isDrop(change)) return isDrop(earlier) && at !== change.at;
    return typeof after === 'number' && field.name !== 'Tunnel.random';
  }
  for (const past of history.slice(0, history.indexOf(episode) + 1).reverse()) {
    const steps = past === episode ? past.steps.slice(0, past.steps.indexOf(step)) : past.steps;
    for (const each of steps.toReversed()) yield linksOf(past, each).filter(isSuspect);
  }
}

/** Puts one value back, or removes the rider that came with it. A reaction must not hear of it either. */
function undo(world: World, { change: { field, at, before } }: Link, isNews: boolean): void {
  const { per, key } = field;
  const store = storeOf(world, field);
  if (isNews && per !== 'Band')
    world.news.splice(0, Infinity, ...world.news.filter(({ cell }) => cell !== at));
  if (per === 'Tunnel') store[key] = before;
  else if (per === 'Cell' || per === 'Band') (store[key] as Numbers)[at] = before as number;
  else
    for (const rider of entitiesOf(world, per).filter((each) => cellUnder(world, per, each) === at)) {
      if (before === null && per !== 'Lens') removeEntity(world, rider);
      else (store[key] as Numbers)[rider] = (before as number | null) ?? (field.initial as number);
    }
}

/** A cell's other fields change along with its phase, which then says best what happened. */
function withItsPhase(link: Link): Link {
  const { field, at } = link.change;
  const phase = link.step.changes.find((each) => each.field.name === 'Cell.phase' && each.at === at);
  return phase && field.per !== 'Band' && field.per !== 'Turn' ? { ...link, change: phase } : link;
}
