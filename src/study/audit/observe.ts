import type { World } from '../../../components/world.ts';
import { act, refusalOf } from '../../../systems/moves/act.ts';
import type { Perform, System } from '../../../systems/system.ts';
import { tick } from '../../../systems/tick.ts';
import type { Decoration } from './decorations.ts';
import { spyOnOutside } from './outside.ts';
import { type Game, type Player, playThrough } from './play.ts';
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
    return playThrough(game, (world) => watchAll(world, seen, traceOf, tracing));
  }
  const ticks = spyOnOutside(
    (name) => tracing.trace?.outside.add(name),
    () => subject.games.reduce((sum, game) => sum + ticksOf(game), 0),
  );
  return { traceOf, ticks };
}

function watchAll(
  world: World,
  { systems, decorations }: Subject,
  traceOf: TraceOf,
  tracing: Tracing,
): Player {
  const runTraced = watch(world, tracing);
  const performAs =
    (role: Role): Perform =>
    (step) =>
      runTraced(traceOf(step.quirk ? 'quirk' : role, step.name), () => step.run(world));
  const shows = decorations.map(({ name, open }) => {
    const trace = traceOf('decoration', name);
    const show = runTraced(trace, () => open(world));
    return () => runTraced(trace, show);
  });
  return {
    move(action): void {
      if (!runTraced(traceOf('move', action[0]), () => refusalOf(world, action)))
        act(world, action, performAs('move'));
    },
    tick(): void {
      tick(world, systems, performAs('rule'));
      for (const show of shows) show();
    },
  };
}
