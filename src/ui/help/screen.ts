import { el } from '../dom.ts';
import { type IconName, icon } from '../icons.ts';
import { law, pictured, section } from './parts.ts';

const LEGEND: readonly [IconName, string, string][] = [
  ['thread', 'Thread', 'is what you have to spend. The beads beside it fill as voices join your chain.'],
  [
    'loom',
    'The loom',
    'is the tunnel laid flat. Every move works on it. Its first and last rows are the same band, a lap apart. Drag the strip under it to pan.',
  ],
  ['undo', 'Undo', 'takes back a move, until the next tick.'],
  ['until', 'Run on', 'lets time pass until something happens.'],
  ['more', 'More tools', 'has the brushes, the speeds, single ticks and the camera’s lock.'],
  ['hints', 'Hints', 'turns that advice off and on.'],
  ['numbers', 'Numbers', 'shows each band’s exact spin, shear, voice and pay.'],
  ['calm', 'Calm', 'stills the picture’s effects.'],
];

/** What the icons round the board mean. */
export function screen(): HTMLElement {
  return section(
    'The screen',
    el('p', {}, 'The line at the top left says what to do next, and white dashes mark where.'),
    ...LEGEND.map(([picture, name, text]) => pictured(icon(picture), name, text)),
  );
}

/** What the marks in the tunnel mean. */
export function signs(): HTMLElement {
  return section(
    'Signs in the tunnel',
    law(
      'A golden thread',
      'runs through your chain. It has two strands where a band sings, and is grey on a voice that is off the chain.',
    ),
    law('A white spark', 'stands just past the chain’s inner end, where it must go on.'),
    law(
      'A border',
      'is a quiet line at rest, amber darts when it slips, and red teeth when it grinds. The seam at rest is a string of pearls.',
    ),
    law('Gold arrows', 'by a band’s number show which way it spins, and how fast.'),
    law('A storm', 'is green while it is strong, and shrinks to red embers as it dies.'),
    law(
      'A numbered badge',
      'is foresight: what will happen there, and in how many ticks. Point at it to read it.',
    ),
  );
}
