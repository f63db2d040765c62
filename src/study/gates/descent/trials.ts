import {
  advance,
  beginRun,
  forkRun,
  isBetweenWorlds,
  outcomeOf,
  play,
  type Run,
} from '../../../engine/run/run.ts';
import { scoreOfRun } from '../../../engine/run/score.ts';
import type { Setup } from '../../../engine/setup/setup.ts';
import { legsOf } from '../../../modes/descent/result.ts';
import { prospectOf } from '../../../modes/descent/tunnels.ts';
import { letPlay } from '../../../players/bots/bot.ts';
import { botNamed } from '../../../players/bots/bots.ts';
import { plainPick } from '../../../players/bots/picks.ts';
import { type Lulls, lullsOf } from '../../lulls.ts';
import type { Result } from '../result.ts';

/** No tunnel outlasts its light by this long, unless the rules have taken the night's wear away. */
const LONGEST_NIGHT = 1500;

/** How one bot's Descent went. */
export interface DescentResult extends Result {
  readonly cleared: number;
  readonly ticks: number;
  readonly lost: boolean;
  /** Ticks in each tunnel. */
  readonly legs: readonly number[];
  readonly lulls: Lulls;
}

/** Plays the tunnel that a run is in to its end. Gives the ticks that clearing it took, or null. */
function playTunnel(bot: string, run: Run, delay = 0): number | null {
  const { Tunnel, rules } = run.world;
  const start = Tunnel.tick;
  const player = botNamed(bot);
  advance(run, delay);
  while (Tunnel.outcome === 'playing' && Tunnel.tick < rules.nightfall + LONGEST_NIGHT) {
    letPlay(player, run, Tunnel.tick + 1);
  }
  return Tunnel.outcome === 'octave' ? Tunnel.tick - start : null;
}

function descend(bot: string, setup: Setup): DescentResult {
  const run = beginRun(setup);
  while (playTunnel(bot, run) !== null && isBetweenWorlds(run)) play(run, plainPick(prospectOf(run)));
  const legs = legsOf(run);
  const cleared = legs.filter((leg) => leg.cleared).length;
  const { tick } = run.world.Tunnel;
  const passed = outcomeOf(run) === 'octave';
  return {
    passed,
    ...(passed && { score: scoreOfRun(run) }),
    margin: cleared,
    note: `${bot} cleared ${cleared} by tick ${tick}`,
    cleared,
    ticks: tick,
    lost: run.world.Tunnel.outcome === 'dissolved',
    legs: legs.map(({ ticks }) => ticks),
    lulls: lullsOf(run),
  };
}

/** One fall, tried every way. Each figure is the ticks that the next tunnel took, or null if it was lost. */
export interface Fork {
  readonly offers: readonly string[];
  readonly byOffer: readonly (number | null)[];
  /** The control: the first offer each time, begun 0, 1 and 2 ticks late. Any spread here is chance alone. */
  readonly byChance: readonly (number | null)[];
}

export interface Forked extends Result {
  readonly forks: readonly Fork[];
}

/** Follows `weaver` down by the first offer, and tries the others at each fall. */
function everyPick(setup: Setup): Forked {
  const found: Fork[] = [];
  let run = beginRun(setup);
  playTunnel('weaver', run);
  while (isBetweenWorlds(run)) {
    const next = prospectOf(run);
    const attempt = (offer: number, delay: number): { fork: Run; ticks: number | null } => {
      const fork = forkRun(run);
      play(fork, plainPick(next, offer));
      return { fork, ticks: playTunnel('weaver', fork, delay) };
    };
    const tries = next.offers.map((_, offer) => attempt(offer, 0));
    found.push({
      offers: next.offers.map(({ name }) => name),
      byOffer: tries.map(({ ticks }) => ticks),
      byChance: tries.map(({ ticks }, delay) => (delay === 0 ? ticks : attempt(0, delay).ticks)),
    });
    run = tries[0].fork;
  }
  return { passed: true, margin: 0, note: `${found.length} falls`, forks: found };
}

export const DESCENT_TRIALS = {
  weaverDescends: (setup: Setup): DescentResult => descend('weaver', setup),
  noviceDescends: (setup: Setup): DescentResult => descend('novice', setup),
  idleDescends: (setup: Setup): DescentResult => descend('idle', setup),
  farmerDescends: (setup: Setup): DescentResult => descend('farmer', setup),
  everyPick,
};
