import { atLeast, type Claim, type Gate, winningTicks } from './claim.ts';
import { SECOND_EDITION_GATES } from './second-edition.ts';

const noWins: Claim['judge'] = (results) => {
  const wins = winningTicks(results).length;
  return { figure: `${wins} wins`, bar: '0', met: wins === 0 };
};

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
  {
    name: 'ripple',
    claims: [
      { text: 'a comb reaches other bands', trial: 'combRipples', judge: atLeast(90) },
      { text: 'a shove reaches other bands', trial: 'shoveRipples', judge: atLeast(90) },
    ],
  },
];

/** The latest edition's gates. docs/gates.md gives each one's method. */
export const GATES: readonly Gate[] = [...LAWS, ...SECOND_EDITION_GATES];
