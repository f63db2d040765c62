import { SHOVE_STEPS } from '../../../components/action.ts';
import type { Shape } from '../../../components/geometry.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import { SYSTEMS } from '../../../systems/order.ts';
import { el, table } from '../dom.ts';
import { icon } from '../icons.ts';
import { law, percent, pictured, section } from './parts.ts';
import { helixPicture, type Specimen } from './pictures.ts';

// Every number here is read from the rules, and a law that its dial has switched off is left out.

export interface InForce {
  readonly rules: Ruleset;
  readonly shape: Shape;
}

type Picture = (name: Specimen) => HTMLElement;

function when(holds: boolean, text: string): string {
  return holds ? ` ${text}` : '';
}

export function goal({ rules, shape }: InForce, steps: HTMLElement): HTMLElement {
  const aim = `Weave one chain through all ${shape.bands} bands and back into itself, then hold it for ${rules.holdTicks} ticks.`;
  const loss = `You lose after ${rules.dissolutionTicks} ticks with under ${rules.dissolutionWeave} cells of weave.`;
  return el(
    'section',
    { class: 'aim' },
    helixPicture(),
    el(
      'div',
      {},
      el('h3', {}, 'Goal'),
      el('p', { class: 'lead' }, aim),
      steps,
      rules.dissolutionWeave > 0 && el('p', {}, loss),
      rules.nightfall > 0 &&
        el('p', {}, `This tunnel’s light fails at tick ${rules.nightfall}, and all cloth then wears away.`),
    ),
  );
}

export function plan({ rules, shape }: InForce): HTMLElement {
  const lens = when(rules.glareWarms > 0, 'The Lens, two bands outside it, fills it faster.');
  const steps = [
    law(
      'Earn.',
      `Rain charges weave, and a charged row of ${rules.arcLength} pays thread. Lengthen your first row.`,
    ),
    law(
      'Build a stair.',
      rules.voices
        ? `Give each band a voice, lying against the last: a row of ${rules.voiceLength} with ${percent(rules.voiceCharge)} charge.`
        : 'Weave into each band in turn. This is the short game, so one cell in each will do.',
    ),
    law(
      'Leave a gap.',
      `The tunnel is a loop, and its seam turns the pattern by ${shape.torsion}. So the stair’s two ends never match, and only a storm can join them.`,
    ),
    law(
      'Raise a storm.',
      `Weave a lone cell in the gap, and let rain fill it.${lens} Then weave both ends up to it.`,
    ),
    law('Hold.', 'A storm spins its band. Shove against it, so that the links do not slip.'),
  ];
  return el('ol', { class: 'steps' }, ...steps.map((step) => el('li', {}, step)));
}

export function matter({ rules, shape }: InForce, picture: Picture): HTMLElement {
  return section(
    'What you see',
    pictured(
      picture('haze'),
      'Haze',
      `is empty. It slowly turns to rain.${when(rules.thirst > 0, 'Charged rows slow that everywhere.')}`,
    ),
    pictured(
      picture('rain'),
      'Rain',
      `falls inward and gives the cell that it hits ${percent(rules.rainCharge)} charge. On other rain it settles as weave.`,
    ),
    pictured(
      picture('torrent'),
      'Torrent',
      `is rain that got past band ${shape.bands - 1} and over the seam. It takes ${percent(rules.torrentCharge)} charge.`,
    ),
    pictured(picture('dull'), 'Dull weave', 'is short of charge. With none, it unravels.'),
    pictured(picture('singing'), 'Singing weave', 'has charge enough for a voice.'),
    pictured(picture('paying'), 'Paying weave', 'turns its charge into thread.'),
    pictured(
      picture('storm'),
      'A storm',
      `is weave left at ${percent(rules.fullCharge)} charge for ${rules.overchargeTicks} ticks, as rain leaves a short row. It links to any weave, spins its band, and shrinks until it is spent.`,
    ),
    pictured(
      picture('eye'),
      'An eye',
      `can open where nothing has stirred for ${rules.stillTicks} ticks, and freezes what it sees. It breeds every ${rules.multiplyTicks} still ticks. Rain shuts it, and so does shear of ${rules.blinkShear}.`,
    ),
  );
}

export function moves({ rules }: InForce): HTMLElement {
  return section(
    'Moves',
    pictured(
      icon('weave'),
      'Weave',
      `costs ${rules.weaveCost} a cell, and starts with ${percent(rules.wovenCharge)} charge. Catching rain costs ${rules.catchCost}, and keeps its charge too.`,
    ),
    pictured(icon('comb'), 'Comb', `costs ${rules.combCost}, and turns weave to the next pattern.`),
    pictured(
      icon('lens'),
      'The Lens',
      `costs ${rules.lensCost} to plant, move or lift. It freezes as an eye does, so it dams torrent and keeps a storm for later.${when(rules.glareWarms > 0, 'Its glare heats the cell two bands inside it, and a lone cell there soon storms.')}`,
    ),
    pictured(
      icon('shove'),
      'Shove',
      `is free. It adds ${rules.shoveSpin} to a band’s spin${rules.fineShoves ? `, or less in ${SHOVE_STEPS} steps` : ''}. Shear of ${rules.wearShear} wears weave away.`,
    ),
  );
}

export function thread({ rules }: InForce): HTMLElement {
  return section(
    'Thread',
    law(
      'A row',
      `at ${percent(rules.arcCharge)} charge pays ${rules.arcYield} a tick for every ${rules.arcLength} cells, and loses ${percent(rules.arcDrain)}.${when(rules.wholeArcs, 'Such a row shares one charge, so it never storms.')}`,
    ),
    ...(rules.resonance > 0
      ? [law('Each other voice', `on its chain adds ${percent(rules.resonance)} to that pay.`)]
      : []),
    ...(rules.ringYield > 1 ? [law('A whole ring', `pays ×${rules.ringYield}, and leaves a cube.`)] : []),
    ...(rules.jointYield > 1 ? [law('A row that touches a storm', `pays ×${rules.jointYield}.`)] : []),
  );
}

export function links({ rules }: InForce, picture: Picture): HTMLElement {
  const { strainSlip, moireSlip, moireMismatch } = rules;
  const link = (name: Specimen, label: string): HTMLElement => el('span', {}, picture(name), label);
  return section(
    'Links',
    el(
      'p',
      {},
      'Weave of one pattern conducts, in a band or across a border, while the bands do not slip. Only conductive links make a chain. A band’s shear is the worse slip of its two borders.',
    ),
    table(
      ['Link', 'When', 'Each tick'],
      [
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
      ],
    ),
  );
}

export function tickOrder(): HTMLElement {
  return section('Each tick', el('ol', { class: 'order' }, ...SYSTEMS.map(({ name }) => el('li', {}, name))));
}
