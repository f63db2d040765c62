import type { VNode } from 'preact';
import type { Ruleset } from '../../../components/ruleset.ts';
import { settings } from '../browser/settings.ts';
import { CONTROLS, keyOf, labelOf } from '../input/controls.ts';
import { keyName } from '../input/key-names.ts';
import { Icon, type IconName } from '../kit/icon.tsx';
import { Table } from '../kit/parts.tsx';
import { law, Section } from './parts.tsx';

const LEGEND: readonly [IconName, string, string][] = [
  ['thread', 'Thread', 'is what you have to spend. The beads beside it fill as voices join your chain.'],
  [
    'loom',
    'The loom',
    'is the tunnel laid flat. Every move works on it. Its first and last rows are the same band, a lap apart. Drag the strip under it to pan.',
  ],
  ['undo', 'Undo', 'takes back a move, until the next tick. After each move that tick waits a moment.'],
  ['until', 'Run on', 'lets time pass until there is something to decide.'],
  ['more', 'More tools', 'has the brushes, the speeds, single ticks and the camera’s lock.'],
  ['hints', 'Hint', 'searches for a good move, and marks the run as hinted.'],
  ['numbers', 'Numbers', 'shows each band’s exact spin, shear, voice and pay.'],
  ['calm', 'Calm', 'stills the picture’s effects.'],
];

const SIGNS = [
  [
    'A golden thread',
    'runs through your chain. It has two strands where a band sings, and is grey on a voice that is off the chain.',
  ],
  ['A white spark', 'stands just past the chain’s inner end, where it must go on.'],
  [
    'A border',
    'is a quiet line at rest, amber darts when it slips, and red teeth when it grinds. The seam at rest is a string of pearls.',
  ],
  ['Gold arrows', 'by a band’s number show which way it spins, and how fast.'],
  ['A storm', 'is green while it is strong, and shrinks to red embers as it dies.'],
  [
    'A numbered badge',
    'is foresight: what will happen there, and in how many ticks. Point at it to read it.',
  ],
];

const GESTURES = [
  ['Weave', 'click or drag', 'tap or drag'],
  ['Mend a stray', 'click it', 'tap it'],
  ['Close an eye', 'click it', 'tap it'],
  ['Shove', 'right- or Shift-drag along a band', 'shove tool, and drag'],
  ['Nudge one column', 'the shortest shove', 'the shortest shove'],
  ['Match a band to its neighbours', 'middle-click', 'shove tool, and tap'],
  ['Plant the Lens', 'right-click', 'Lens tool, and tap'],
  ['Read a price', 'hover', 'rest a finger'],
  ['Dive', 'wheel', 'pinch'],
];

const TURNING_SIGNS = [
  [
    'A golden thread',
    'runs through your chain. It has two strands on a voice, and is grey on a voice that is off the chain.',
  ],
  [
    'A fall',
    'is a blue line, red as torrent, and dotted before it starts. Where it lands is framed: gold if it pays, green if it fills a run, red if it drains one, white if it is closing an eye.',
  ],
  ['A snap', 'outlines the run that wins, and dashes the one that loses. Its number is the ticks left.'],
];

const TURNING_GESTURES = [
  ['Turn a band', 'drag it with the Turn tool, or right-drag it with any', 'Turn tool, and drag'],
  ['Weave', 'Weave tool: click or drag', 'Weave tool: tap or drag'],
  ['Comb a run toward its neighbour', 'Comb tool, and click', 'Comb tool, and tap'],
  ['Plant or lift the Lens', 'right-click', 'Lens tool, and tap'],
  ['Dive', 'wheel', 'pinch'],
];

const BRUSH = /^brush\d/;

/** What the marks and icons mean, and the controls. A puzzle has no goal line, and its own way of undoing. */
export function ScreenSections({ rules, puzzle }: { rules: Ruleset; puzzle: boolean }): VNode {
  const caps = (names: readonly string[]): VNode => (
    <span>
      {names.map((name) => (
        <kbd>{keyName(keyOf(settings.value, name))}</kbd>
      ))}
    </span>
  );
  const names = Object.keys(CONTROLS);
  const keys = names
    .filter((name) => !BRUSH.test(name) && labelOf(CONTROLS[name], rules))
    .map((name) => [labelOf(CONTROLS[name], rules), caps([name]), CONTROLS[name].pad]);
  const legend = LEGEND.filter(
    ([name]) => (!puzzle || name !== 'undo') && (name !== 'hints' || (rules.turns && !puzzle)),
  );
  return (
    <>
      <Section title="Signs in the tunnel">
        {(rules.turns ? TURNING_SIGNS : SIGNS).map(([subject, text]) => law(subject, text))}
      </Section>
      <Section title="The screen">
        {!puzzle && <p>The line at the top left gives the goal, and what your chain still lacks.</p>}
        {legend.map(([name, subject, text]) => law(subject, text, <Icon name={name} />))}
      </Section>
      <Section title="Mouse and touch">
        <Table heads={['To', 'Mouse', 'Touch']} rows={rules.turns ? TURNING_GESTURES : GESTURES} />
        <p>
          Nothing is spent until you let go, and the clock waits while you hold. Drag back to take a stroke
          back. Every move works while paused.
        </p>
      </Section>
      <Section title="Keys and gamepad">
        <Table heads={['To', 'Key', 'Gamepad']} rows={keys} />
        <p>One brush {caps(names.filter((name) => BRUSH.test(name)))}</p>
      </Section>
    </>
  );
}
