import { el } from '../dom.ts';
import { type IconName, icon } from '../icons.ts';
import { pictured, section } from './parts.ts';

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
