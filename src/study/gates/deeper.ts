import { mean } from 'simple-statistics';
import { type Laid, laidIn, placed, placementOf } from '../../../components/band-quirks.ts';
import { genesis } from '../../engine/setup/genesis.ts';
import type { Setup } from '../../engine/setup/setup.ts';
import { standardError } from '../statistics.ts';
import type { Claim, Verdict } from './claim.ts';
import { DEPTH_GATES, timeTaken } from './depth.ts';
import type { WorkerPool } from './measure.ts';
import type { Result } from './result.ts';
import type { TrialName } from './trials.ts';

// The Ladder gate, on the same worlds with a quirk and without it.

const LADDER = DEPTH_GATES.flatMap(({ name, claims }) => (name === 'ladder' ? claims : []));
/** Each compares a lesser bot with a better. */
const RUNGS = LADDER.flatMap(({ trial, rivals }) => (rivals ? [[trial, rivals[0]]] : []));
/** With fewer worlds, a spread is too rough to judge by. */
export const FEWEST_WORLDS = 5;

type Games = Record<TrialName, Result[]>;

/** As `depth --json` prints it. */
export interface Depth {
  readonly quirk: string;
  readonly verdict: 'deeper' | 'shallower' | 'unclear';
  /** What the quirk multiplies the better bot's lead by, and the ends of that figure's 95% interval. */
  readonly lead: number;
  readonly low: number;
  readonly high: number;
  readonly worlds: number;
  readonly claims: readonly { claim: string; without: Verdict; with: Verdict }[];
}

/** Each quirk is tried alone, beside what the world had. Unless the setups place it, it takes each band in turn. */
export async function* depthOf(
  quirks: readonly string[],
  setups: readonly Setup[],
  workers: WorkerPool,
  bot?: string,
): AsyncGenerator<Depth> {
  async function playWith(quirk?: string): Promise<Games> {
    const worlds = setups.map((setup, index) => {
      const dealt = laidIn(placementOf(genesis(setup)));
      const given = setup.quirks ? dealt.filter(([, name]) => name === quirk) : [];
      const added: Laid[] = given.length > 0 || !quirk ? given : [[index % setup.shape.bands, quirk]];
      return { ...setup, quirks: placed([...dealt.filter(([, name]) => !quirks.includes(name)), ...added]) };
    });
    const games = {} as Games;
    for (const trial of new Set(LADDER.flatMap(({ trial, rivals = [] }) => [trial, ...rivals])))
      games[trial] = await workers(worlds.map((setup) => ({ trial, setup, bot })));
    return games;
  }
  const plain = await playWith();
  for (const quirk of quirks) yield compared(quirk, plain, await playWith(quirk));
}

function compared(quirk: string, plain: Games, quirky: Games): Depth {
  const [before, after] = [plain, quirky].map(leadsIn);
  const changes = after.map((lead, world) => lead - before[world]);
  // Student's t at 95%, to within 4% from five worlds up.
  const margin = (1.96 + 2.9 / (changes.length - 1)) * (standardError(changes) ?? 0);
  const [low, lead, high] = [-margin, 0, margin].map((offset) => Math.exp(mean(changes) + offset));
  const judged = ({ judge, trial, rivals = [] }: Claim, games: Games): Verdict =>
    judge(games[trial], ...rivals.map((rival) => games[rival]));
  return {
    quirk,
    verdict: low > 1 ? 'deeper' : high < 1 ? 'shallower' : 'unclear',
    lead,
    low,
    high,
    worlds: changes.length,
    claims: LADDER.map((claim) => ({
      claim: claim.text,
      without: judged(claim, plain),
      with: judged(claim, quirky),
    })),
  };
}

/** For each world, the logarithm of how many times as long the lesser bots take. */
function leadsIn(games: Games): number[] {
  return games[RUNGS[0][0]].map((_, world) =>
    mean(
      RUNGS.map(([lesser, better]) =>
        Math.log(timeTaken(games[lesser][world]) / timeTaken(games[better][world])),
      ),
    ),
  );
}
