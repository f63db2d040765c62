import { median } from '../statistics.ts';
import type { Result } from './result.ts';
import type { TrialName } from './trials.ts';

/** A measured figure beside its bar. */
export interface Verdict {
  readonly figure: string;
  readonly bar: string;
  readonly met: boolean;
}

export interface Claim {
  readonly text: string;
  /** It is tried in every world. */
  readonly trial: TrialName;
  /** Other trials of the same worlds, for a claim that compares them. */
  readonly rivals?: readonly TrialName[];
  /** The most worlds that it is tried in, if its games are dear. */
  readonly worlds?: number;
  judge(results: readonly Result[], ...rivals: (readonly Result[])[]): Verdict;
  /** Whether this world counts against the claim. By default, if it failed its trial. */
  faults?(result: Result): boolean;
}

export interface Gate {
  readonly name: string;
  /** It plays whole games, so `--quick` leaves it out. */
  readonly slow?: true;
  readonly claims: readonly Claim[];
}

/** That so many in a hundred of the worlds pass. */
export function atLeast(percent: number, atMost = 100): Claim['judge'] {
  return (results) => {
    const count = results.filter(({ passed }) => passed).length;
    const least = Math.ceil((percent * results.length) / 100);
    const most = Math.floor((atMost * results.length) / 100);
    const bar = atMost === 100 ? `≥ ${least}` : percent === 0 ? `≤ ${most}` : `${least} to ${most}`;
    return { figure: `${count} of ${results.length}`, bar, met: count >= least && count <= most };
  };
}

export function winningTicks(results: readonly Result[]): number[] {
  return results.flatMap(({ score }) => score?.ticks ?? []).sort((a, b) => a - b);
}

function spellTick(tick: number | undefined): string {
  return Number.isFinite(tick) ? `tick ${tick}` : 'no win';
}

export function medianWinBetween(least: number, most: number): Claim['judge'] {
  return (results) => {
    const tick = median(winningTicks(results));
    return { figure: spellTick(tick), bar: `${least} to ${most}`, met: tick >= least && tick <= most };
  };
}

/** For a claim about the worlds as a whole, against which no one of them counts. */
export const NO_FAULTS: Pick<Claim, 'faults'> = { faults: () => false };
