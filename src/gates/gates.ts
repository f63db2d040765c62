import { EARLIEST_WIN } from './games.ts';
import type { Result } from './result.ts';
import type { TrialName } from './trials.ts';
import { TRIPLES } from './triples.ts';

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
  /** Tried on the catalogue's recorded wins, and not on the seeds asked for. */
  readonly recorded?: true;
  judge(results: readonly Result[]): Verdict;
  /** Whether this world counts against the claim. By default, if it failed its trial. */
  faults?(result: Result): boolean;
}

export interface Gate {
  readonly name: string;
  /** Its games run to thousands of ticks, so `--quick` leaves it out. */
  readonly slow?: true;
  readonly claims: readonly Claim[];
}

function passes(results: readonly Result[]): number {
  return results.filter(({ passed }) => passed).length;
}

function atLeast(percent: number): Claim['judge'] {
  return (results) => {
    const least = Math.ceil((percent * results.length) / 100);
    return {
      figure: `${passes(results)} of ${results.length}`,
      bar: `≥ ${least}`,
      met: passes(results) >= least,
    };
  };
}

function winningTicks(results: readonly Result[]): number[] {
  return results.flatMap(({ score }) => score?.ticks ?? []).sort((a, b) => a - b);
}

const noWins: Claim['judge'] = (results) => {
  const wins = winningTicks(results).length;
  return { figure: `${wins} wins`, bar: '0', met: wins === 0 };
};

const everyTriple: Claim['judge'] = (results) => ({
  figure: `${passes(results)} of ${TRIPLES.length}`,
  bar: String(TRIPLES.length),
  met: passes(results) === TRIPLES.length,
});

function medianWinBetween(least: number, most: number): Claim['judge'] {
  return (results) => {
    const ticks = winningTicks(results);
    const median = (ticks[(ticks.length - 1) >> 1] + ticks[ticks.length >> 1]) / 2;
    const figure = ticks.length > 0 ? `tick ${median}` : 'no win';
    return { figure, bar: `${least} to ${most}`, met: median >= least && median <= most };
  };
}

const noEarlyWin: Claim['judge'] = (results) => {
  const [first] = winningTicks(results);
  const figure = first === undefined ? 'no win' : `tick ${first}`;
  return { figure, bar: `≥ ${EARLIEST_WIN}`, met: passes(results) === results.length };
};

/** The depth contract. docs/gates.md gives each one's method. */
export const GATES: readonly Gate[] = [
  {
    name: 'alive',
    claims: [{ text: 'an unattended world lives on', trial: 'unattended', judge: atLeast(95) }],
  },
  {
    name: 'momentum',
    claims: [{ text: 'matter conserves momentum', trial: 'momentumHolds', judge: atLeast(100) }],
  },
  {
    name: 'torsion',
    claims: [{ text: 'weave alone never closes', trial: 'torsionHolds', judge: atLeast(100) }],
  },
  {
    name: 'farming',
    slow: true,
    claims: [
      { text: 'one mended arc survives', trial: 'farming', judge: atLeast(95) },
      {
        text: 'and never wins',
        trial: 'farming',
        judge: noWins,
        faults: ({ score }) => score !== undefined,
      },
    ],
  },
  {
    name: 'total-motion',
    claims: [{ text: 'constant shoving dissolves', trial: 'shoving', judge: atLeast(80) }],
  },
  {
    name: 'zeno-winter',
    slow: true,
    claims: [{ text: 'never shoving freezes', trial: 'parking', judge: atLeast(70) }],
  },
  {
    name: 'joint',
    claims: [{ text: 'a joint out-earns a flat arc', trial: 'joint', judge: atLeast(80) }],
  },
  {
    name: 'battery',
    claims: [{ text: 'a battery beats farming on', trial: 'battery', judge: atLeast(80) }],
  },
  {
    name: 'ripple',
    claims: [
      { text: 'a comb reaches other bands', trial: 'combRipples', judge: atLeast(90) },
      { text: 'a shove reaches other bands', trial: 'shoveRipples', judge: atLeast(90) },
    ],
  },
  {
    name: 'winnable',
    slow: true,
    claims: [
      { text: 'weaver wins', trial: 'weaving', judge: atLeast(90) },
      { text: 'quirk triples with a recorded win', trial: 'weaving', recorded: true, judge: everyTriple },
    ],
  },
  {
    name: 'length',
    slow: true,
    claims: [
      {
        text: 'weaver’s median win',
        trial: 'weaving',
        judge: medianWinBetween(1200, 3600),
        faults: () => false,
      },
      { text: 'rusher’s earliest win', trial: 'rushing', judge: noEarlyWin },
    ],
  },
];
