import type { Action } from '../../../components/action.ts';
import { BadInput } from '../../../components/bad-input.ts';
import { fieldsIn } from '../../../components/fields.ts';
import type { World } from '../../../components/world.ts';
import { act, refusalOf } from '../../../systems/moves/act.ts';
import type { Perform, System } from '../../../systems/system.ts';
import { tick } from '../../../systems/tick.ts';
import { beginRun, byTick, isBetweenWorlds, isOver, play } from '../../engine/run/run.ts';
import { botNamed } from '../../players/bots/bots.ts';
import { pickOf } from '../../players/bots/picks.ts';
import { columnOf } from './changes.ts';
import type { Decoration } from './decorations.ts';
import type { Game } from './games.ts';
import { spyOnOutside } from './outside.ts';
import { emptyTrace, type Trace, type Tracing, watch } from './watch.ts';

/** What is audited, and on which games. */
export interface Subject {
  readonly systems: readonly System[];
  readonly decorations: readonly Decoration[];
  readonly games: readonly Game[];
}

export type Role = 'rule' | 'move' | 'quirk' | 'decoration';

/** By role too, since a quirk may have the name of a system. */
export type TraceOf = (role: Role, name: string) => Trace;

/** Plays the games under watch. */
export function observe(subject: Subject): { traceOf: TraceOf; ticks: number } {
  const traces: Record<string, Trace> = {};
  const traceOf: TraceOf = (role, name) => (traces[`${role} ${name}`] ??= emptyTrace());
  const tracing: Tracing = { trace: null };
  function ticksOf(game: Game): number {
    const seen = game.shown ? subject : { ...subject, decorations: [] };
    return playWatched(game, (world) => watchAll(world, seen, traceOf, tracing));
  }
  const ticks = spyOnOutside(
    (name) => tracing.trace?.outside.add(name),
    () => subject.games.reduce((sum, game) => sum + ticksOf(game), 0),
  );
  return { traceOf, ticks };
}

/** What can be done to a world under watch. */
interface Watched {
  move(action: Action): boolean;
  tick(): void;
  show(): void;
}

function watchAll(
  world: World,
  { systems, decorations }: Subject,
  traceOf: TraceOf,
  tracing: Tracing,
): Watched {
  const runTraced = watch(world, tracing);
  const performAs =
    (role: Role): Perform =>
    (step) => {
      const trace = traceOf(step.quirk ? 'quirk' : role, step.name);
      runTraced(trace, () => step.run(world));
      if (step.quirk) assertNumbers(world, trace, step.name);
    };
  const shows = decorations.map(({ name, open }) => {
    const trace = traceOf('decoration', name);
    const show = runTraced(trace, () => open(world));
    return () => runTraced(trace, show);
  });
  return {
    move: (action) =>
      !runTraced(traceOf('move', action[0]), () => refusalOf(world, action)) &&
      !act(world, action, performAs('move')),
    tick: () => tick(world, systems, performAs('rule')),
    show(): void {
      for (const show of shows) show();
    },
  };
}

/** Stops at a quirk's first NaN or infinity, which would otherwise spread and crash unrelated code. */
function assertNumbers(world: World, { writes }: Trace, quirk: string): void {
  for (const field of fieldsIn(world).filter(({ name }) => writes.has(name))) {
    const stray = Array.from(columnOf(world, field)).find(
      (value) => typeof value === 'number' && !Number.isFinite(value),
    );
    if (stray !== undefined) throw new BadInput(`the quirk "${quirk}" writes ${stray} to ${field.name}`);
  }
}

function playWatched(game: Game, watching: (world: World) => Watched): number {
  // A run would make the board's first moves before anyone could watch.
  const { board } = game.setup;
  const script = byTick(board?.actions ?? []);
  const run = beginRun({ ...game.setup, board: board && { ...board, actions: [] } });
  const bot = botNamed(game.bot);
  let watched = watching(run.world);
  const followScript = (): void => {
    for (const action of script.get(run.world.Tunnel.tick) ?? []) watched.move(action);
  };
  followScript();
  let played = 0;
  while (played < game.ticks && !isOver(run)) {
    if (isBetweenWorlds(run)) {
      play(run, pickOf(bot, run));
      watched = watching(run.world);
    }
    bot.move(run.world, watched.move);
    watched.tick();
    followScript();
    watched.show();
    played++;
  }
  return played;
}
