// Every number here is read from the rules, and a law that its dial has switched off is left out.

import type { VNode } from 'preact';
import { SHOVE_STEPS } from '../../../components/action.ts';
import type { Shape } from '../../../components/geometry.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import { hasCloudWeather } from '../../engine/setup/clouds.ts';
import { useOnce } from '../kit/hooks.ts';
import type { IconName } from '../kit/icon.tsx';
import { Table } from '../kit/parts.tsx';
import { law, percent, Section, when } from './parts.tsx';
import { type Specimen, specimens } from './pictures.tsx';
import { Things } from './things.tsx';

export interface InForce {
  readonly rules: Ruleset;
  readonly shape: Shape;
}

export function LawSections({ rules, shape }: InForce): VNode {
  const picture = useOnce(specimens);
  const { strainSlip, moireSlip, moireMismatch } = rules;
  const link = (name: Specimen, label: string): VNode => (
    <span>
      {picture(name)}
      {label}
    </span>
  );
  const clouded = hasCloudWeather(rules);

  const matter: [Specimen, string, string][] = [
    [
      'haze',
      'Haze',
      clouded
        ? 'is empty.'
        : `is empty.${when(rules.weather, 'It slowly turns to rain.')}${when(rules.weather && rules.thirst > 0, 'Charged rows slow that everywhere.')}`,
    ],
    [
      'rain',
      'Rain',
      `falls inward and gives the cell that it hits ${percent(rules.rainCharge)} charge. On other rain it settles as weave.`,
    ],
    [
      'torrent',
      'Torrent',
      `is rain that got past band ${shape.bands - 1} and over the seam. It takes ${percent(rules.torrentCharge)} charge.`,
    ],
    ['dull', 'Dull weave', 'is short of charge. With none, it unravels.'],
    ['singing', 'Singing weave', 'has charge enough for a voice.'],
    ['paying', 'Paying weave', 'turns its charge into thread.'],
    [
      'storm',
      'A storm',
      `is weave left at ${percent(rules.fullCharge)} charge for ${rules.overchargeTicks} ticks, as rain leaves a short row. It links to any weave, spins its band, and shrinks until it is spent.`,
    ],
    [
      'eye',
      'An eye',
      `freezes what it sees.${when(rules.weather && !clouded, `One can open where nothing has stirred for ${rules.stillTicks} ticks.`)} It breeds every ${rules.multiplyTicks} still ticks. Rain shuts it, and so does shear of ${rules.blinkShear}.`,
    ],
  ];
  const moves: [IconName, string, string][] = [
    [
      'weave',
      'Weave',
      `costs ${rules.weaveCost} a cell, and starts with ${percent(rules.wovenCharge)} charge. Catching rain costs ${rules.catchCost}, and keeps its charge too.`,
    ],
    ['comb', 'Comb', `costs ${rules.combCost}, and turns weave to the next pattern.`],
    [
      'lens',
      'The Lens',
      `costs ${rules.lensCost} to plant, move or lift. It freezes as an eye does, so it dams torrent and keeps a storm for later.${when(rules.glareWarms > 0, 'Its glare heats the cell two bands inside it, and a lone cell there soon storms.')}`,
    ],
    [
      'shove',
      'Shove',
      `is free. It adds ${rules.shoveSpin} to a band’s spin${rules.fineShoves ? `, or less in ${SHOVE_STEPS} steps` : ''}. Shear of ${rules.wearShear} wears weave away.`,
    ],
  ];
  const links = [
    [
      link('conductive', 'conductive'),
      `the same pattern, slip under ${strainSlip}`,
      `evens out ${percent(rules.conductiveFlow)} of charge`,
    ],
    [
      link('strained', 'strained'),
      `under ${moireMismatch} patterns apart, slip under ${moireSlip}`,
      `evens out ${percent(rules.strainedFlow)}, and wears off ${percent(rules.strainErodes)}`,
    ],
    [
      link('moire', 'moiré'),
      'anything worse',
      `no flow; ${rules.longerWins ? 'the shorter row' : 'one side'} snaps into line after ${rules.snapGlitch} ticks`,
    ],
  ];

  return (
    <>
      <Things matter={matter} moves={moves} picture={picture} />
      <Section title="Thread">
        {law(
          'A row',
          `at ${percent(rules.arcCharge)} charge pays ${rules.arcYield} a tick for every ${rules.arcLength} cells, and loses ${percent(rules.arcDrain)}.${when(rules.wholeArcs, 'Such a row shares one charge, so it never storms.')}`,
        )}
        {rules.resonance > 0 &&
          law('Each other voice', `on its chain adds ${percent(rules.resonance)} to that pay.`)}
        {rules.ringYield > 1 && law('A whole ring', `pays ×${rules.ringYield}, and leaves a cube.`)}
        {rules.jointYield > 1 && law('A row that touches a storm', `pays ×${rules.jointYield}.`)}
      </Section>
      <Section title="Links">
        <p>
          Weave of one pattern conducts, in a band or across a border, while the bands do not slip. Only
          conductive links make a chain. A band’s shear is the worse slip of its two borders.
        </p>
        <Table heads={['Link', 'When', 'Each tick']} rows={links} />
      </Section>
    </>
  );
}
