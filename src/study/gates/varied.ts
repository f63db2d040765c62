// Games in which one thing is changed, to set beside the usual game of the same world.

import { removeEntity } from 'bitecs';
import { DIALS, type Ruleset } from '../../../components/ruleset.ts';
import { watchers } from '../../../components/world.ts';
import { derive } from '../../../systems/derive.ts';
import type { Verb } from '../../../systems/moves/move.ts';
import { beginRun, type Run } from '../../engine/run/run.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { botNamed } from '../../players/bots/bots.ts';
import { VARIANTS } from '../../players/bots/turner/style.ts';
import { setupWithout } from '../without.ts';
import { GAMES, playRun } from './games.ts';
import type { Result } from './result.ts';

type Trial = (setup: Setup) => Result;

function seekingWithout(verb: Verb): Trial {
  return (setup) => playRun(GAMES.seeking, beginRun(setupWithout(setup, [verb])), botNamed('seeker', [verb]));
}

function runUnder(setup: Setup, rules: Partial<Ruleset>): Run {
  return beginRun({ ...setup, rules: { ...setup.rules, ...rules } });
}

function seekingUnder(rules: Partial<Ruleset>): Trial {
  return (setup) => playRun(GAMES.seeking, runUnder(setup, rules), botNamed('seeker'));
}

/** The eyes are closed after the deal, since dealing none would deal another world. */
function seekingWithoutEyes(setup: Setup): Result {
  const run = runUnder(setup, { stillShear: 0 });
  for (const watcher of watchers(run.world)) removeEntity(run.world, watcher);
  derive(run.world);
  return playRun(GAMES.seeking, run, botNamed('seeker'));
}

/** The earliest win of any variant, world by world. */
function bestWeaving(setup: Setup): Result {
  let best: Result | undefined;
  for (const variant of VARIANTS) {
    const game = { ...GAMES.weaving, ticks: best?.score?.ticks ?? GAMES.weaving.ticks };
    const result = playRun(game, beginRun(setup), botNamed('weaver', [], variant));
    if (!best || result.passed) best = result;
  }
  return best as Result;
}

export const VARIED_GAMES = {
  bestWeaving,
  seekingAgain: (setup) => playRun(GAMES.seeking, beginRun(setup), botNamed('seeker', [], { dice: 1 })),
  seekingWithoutTurns: seekingWithout('turn'),
  seekingWithoutComb: seekingWithout('comb'),
  seekingWithoutLens: seekingWithout('lens'),
  seekingWithoutSnaps: seekingUnder({ snapGlitch: DIALS.snapGlitch.max }),
  seekingWithoutEyes,
  seekingWithoutBite: seekingUnder({ torrentCharge: 0, tearDrops: 0 }),
} satisfies Record<string, Trial>;
