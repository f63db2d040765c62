import { act } from '../../systems/moves/act.ts';
import type { System } from '../../systems/system.ts';
import { tick } from '../../systems/tick.ts';
import { botNamed } from '../bots/bots.ts';
import { beginRun, isOver } from '../run/run.ts';
import type { Decoration } from './decorations.ts';
import type { Game } from './games.ts';
import { emptyTrace, type Trace, watch } from './watch.ts';

/** A frame costs many ticks, so after this many a game is shown only this often. */
const FRAME_INTERVAL = 20;

/** What is audited, and on which games. */
export interface Subject {
  readonly systems: readonly System[];
  readonly decorations: readonly Decoration[];
  readonly games: readonly Game[];
}

/** Plays the games under watch. Gives each system's and decoration's trace, by name, and the ticks played. */
export function observe(subject: Subject): { traces: Record<string, Trace>; ticks: number } {
  const names = [...subject.systems, ...subject.decorations].map(({ name }) => name);
  const traces = Object.fromEntries(names.map((name) => [name, emptyTrace()]));
  const ticks = subject.games.reduce((sum, game) => sum + playWatched(game, subject, traces), 0);
  return { traces, ticks };
}

function playWatched(game: Game, { systems, decorations }: Subject, traces: Record<string, Trace>): number {
  const run = beginRun(game.setup);
  const { world } = run;
  const witness = watch(world);
  const watched = systems.map((system) => ({
    ...system,
    run: () => witness(traces[system.name], () => system.run(world)),
  }));
  const shows: (() => void)[] = [];
  for (const { name, open } of decorations) {
    witness(traces[name], () => {
      const show = open(world);
      shows.push(() => witness(traces[name], show));
    });
  }
  const bot = botNamed(game.bot);
  let played = 0;
  for (; played < game.ticks && !isOver(run); played++) {
    bot.move(world, (action) => act(world, action) === null);
    tick(world, watched);
    for (const action of run.script.get(world.Tunnel.tick) ?? []) act(world, action);
    if (played < FRAME_INTERVAL || played % FRAME_INTERVAL === 0) for (const show of shows) show();
  }
  return played;
}
