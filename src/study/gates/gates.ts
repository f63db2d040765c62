import { atLeast, type Claim, type Gate, NO_FAULTS, winningTicks } from './claim.ts';
import { DEPTH_GATES } from './depth.ts';

const noWins: Claim['judge'] = (results) => {
  const wins = winningTicks(results).length;
  return { figure: `${wins} wins`, bar: '0', met: wins === 0 };
};

/** The claims about the world's laws. */
const LAWS: readonly Gate[] = [
  {
    name: 'alive',
    claims: [{ text: 'an unattended world lives on', trial: 'unattended', judge: atLeast(95) }],
  },
  {
    name: 'momentum',
    claims: [{ text: 'only a turn moves a band', trial: 'momentumHolds', judge: atLeast(100) }],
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
    claims: [{ text: 'constant turning dissolves', trial: 'shoving', judge: atLeast(80) }],
  },
  {
    name: 'zeno-winter',
    slow: true,
    claims: [{ text: 'never turning freezes', trial: 'parking', judge: atLeast(70) }],
  },
  {
    name: 'ripple',
    claims: [
      { text: 'a comb reaches other bands', trial: 'combRipples', judge: atLeast(90) },
      { text: 'a turn reaches other bands', trial: 'turnRipples', judge: atLeast(90) },
    ],
  },
  {
    name: 'joint',
    claims: [{ text: 'a joint out-earns a flat arc', trial: 'joint', judge: atLeast(80) }],
  },
  {
    name: 'battery',
    claims: [
      { text: 'damming a torrent beats farming on', trial: 'battery', judge: atLeast(80) },
      {
        text: 'but not if torrent is harmless',
        trial: 'needlessBattery',
        judge: atLeast(0, 49),
        ...NO_FAULTS,
      },
      { text: 'and it beats turning aside', trial: 'batteryAgainstTurn', judge: atLeast(80) },
    ],
  },
];

/** The latest edition's gates. docs/gates.md gives each one's method. */
export const GATES: readonly Gate[] = [...LAWS, ...DEPTH_GATES];
