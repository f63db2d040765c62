import { CLASSIC, type Edition } from '../../engine/editions/editions.ts';
import {
  atLeast,
  type Claim,
  earliestWinFrom,
  type Gate,
  medianWinBetween,
  NO_FAULTS,
  passes,
  winningTicks,
} from './claim.ts';
import { SECOND_EDITION_GATES } from './second-edition.ts';
import { TRIPLES } from './triples.ts';

export type { Claim, Gate, Verdict } from './claim.ts';

const noWins: Claim['judge'] = (results) => {
  const wins = winningTicks(results).length;
  return { figure: `${wins} wins`, bar: '0', met: wins === 0 };
};

const everyTriple: Claim['judge'] = (results) => ({
  figure: `${passes(results)} of ${TRIPLES.length}`,
  bar: String(TRIPLES.length),
  met: passes(results) === TRIPLES.length,
});

/** What every edition claims. */
const LAWS: readonly Gate[] = [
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
];

const RIPPLE: Gate = {
  name: 'ripple',
  claims: [
    { text: 'a comb reaches other bands', trial: 'combRipples', judge: atLeast(90) },
    { text: 'a shove reaches other bands', trial: 'shoveRipples', judge: atLeast(90) },
  ],
};

/** Classic's depth contract. docs/gates.md gives each gate's method. */
export const GATES: readonly Gate[] = [
  ...LAWS,
  {
    name: 'joint',
    claims: [{ text: 'a joint out-earns a flat arc', trial: 'joint', judge: atLeast(80) }],
  },
  {
    name: 'battery',
    claims: [{ text: 'a battery beats farming on', trial: 'battery', judge: atLeast(80) }],
  },
  RIPPLE,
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
        ...NO_FAULTS,
      },
      { text: 'rusher’s earliest win', trial: 'rushing', ...earliestWinFrom(400) },
    ],
  },
];

export function gatesOf(edition: Edition): readonly Gate[] {
  return edition === CLASSIC ? GATES : [...LAWS, RIPPLE, ...SECOND_EDITION_GATES];
}
