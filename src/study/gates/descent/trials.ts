import { lightLeft } from '../../../../systems/light.ts';
import { beginRun, forkRun, isBetweenWorlds, outcomeOf, play, type Run } from '../../../engine/run/run.ts';
import { scoreOfRun } from '../../../engine/run/score.ts';
import type { Setup } from '../../../engine/setup/setup.ts';
import { legsOf } from '../../../modes/descent/result.ts';
import { LIGHTS, type Light } from '../../../modes/descent/third.ts';
import { prospectOf } from '../../../modes/descent/tunnels.ts';
import { letPlay } from '../../../players/bots/bot.ts';
import { botNamed } from '../../../players/bots/bots.ts';
import { plainPick } from '../../../players/bots/picks.ts';
import type { Result } from '../result.ts';
import { mint } from './mint.ts';

/** No tunnel outlasts its light by this long, unless the rules have taken the night's wear away. */
const LONGEST_NIGHT = 100;

function begun(setup: Setup, light: Light): Run {
  return beginRun({ ...setup, descent: setup.descent?.light ? { ...setup.descent, light } : setup.descent });
}

/** Plays the tunnel that a run is in to its end, and says whether it was cleared. */
function clears(bot: string, run: Run, dice = 0): boolean {
  const { Tunnel } = run.world;
  const player = botNamed(bot, [], { dice });
  while (Tunnel.outcome === 'playing' && lightLeft(run.world) > -LONGEST_NIGHT)
    letPlay(player, run, Tunnel.tick + 1);
  return Tunnel.outcome === 'octave';
}

function descend(bot: string, light: Light, setup: Setup): Result {
  const run = begun(setup, light);
  while (clears(bot, run) && isBetweenWorlds(run)) play(run, plainPick(prospectOf(run)));
  const cleared = legsOf(run).filter((leg) => leg.cleared).length;
  const passed = outcomeOf(run) === 'octave';
  const note = `${bot} cleared ${cleared} by tick ${run.world.Tunnel.tick}`;
  return { passed, ...(passed && { score: scoreOfRun(run) }), margin: cleared, note };
}

function noviceBegins(setup: Setup): Result {
  const run = begun(setup, 'gentle');
  const passed = clears('novice', run);
  const { outcome, tick } = run.world.Tunnel;
  return { passed, margin: -tick, note: `${outcome} at tick ${tick}` };
}

/** One fall, tried several ways. Each figure is the next tunnel's ticks, less the standard light that it gave. */
export interface Fork {
  readonly offers: readonly string[];
  /** Each offer in the first tunnel, and the first offer in each tunnel. */
  readonly byOffer: readonly number[];
  readonly byWay: readonly number[];
  /** The control: the first offer in the first tunnel, with other dice. */
  readonly byChance: readonly number[];
}

export interface Forked extends Result {
  readonly forks: readonly Fork[];
}

/** Follows `seeker` down by the first offer and tunnel, and tries the others at each fall. */
function everyChoice(setup: Setup): Forked {
  const forks: Fork[] = [];
  // With light to spare, a bad choice costs ticks and not the run.
  let run = begun(setup, 'gentle');
  clears('seeker', run);
  while (isBetweenWorlds(run)) {
    const next = prospectOf(run);
    const attempt = (offer: number, way: number, dice: number): { fork: Run; cost: number } => {
      const fork = forkRun(run);
      play(fork, plainPick(next, offer, way));
      clears('seeker', fork, dice);
      const given = (next.ways[way].light * LIGHTS.standard.factor) / LIGHTS.gentle.factor;
      return { fork, cost: fork.world.Tunnel.tick - run.world.Tunnel.tick - given };
    };
    const first = attempt(0, 0, 0);
    const tried = (items: readonly unknown[], other: (index: number) => { cost: number }): number[] =>
      items.map((_, index) => (index === 0 ? first : other(index)).cost);
    forks.push({
      offers: next.offers.map(({ name }) => name),
      byOffer: tried(next.offers, (offer) => attempt(offer, 0, 0)),
      byWay: tried(next.ways, (way) => attempt(0, way, 0)),
      byChance: tried(next.offers, (dice) => attempt(0, 0, dice)),
    });
    run = first.fork;
  }
  return { passed: true, margin: 0, note: `${forks.length} falls`, forks };
}

export const DESCENT_TRIALS = {
  seekerDescends: (setup: Setup): Result => descend('seeker', 'standard', setup),
  weaverDescends: (setup: Setup): Result => descend('weaver', 'standard', setup),
  weaverDescendsGently: (setup: Setup): Result => descend('weaver', 'gentle', setup),
  noviceBegins,
  everyChoice,
  mint,
};
