import { quirkOf } from '../../../components/band-quirks.ts';
import { ALIGNMENTS, BANDS, TORSION } from '../../../components/fixed-geometry.ts';
import type { Quirk } from '../../../components/quirk.ts';
import type { Ruleset } from '../../../components/ruleset.ts';
import { bands, type World } from '../../../components/world.ts';
import { SYSTEMS } from '../../../systems/order.ts';
import { installedQuirks } from '../../quirks/installed.ts';
import { type Content, el, table } from '../dom.ts';
import { clothSwatch } from '../stage/swatch.ts';
import { law, percent, section } from './parts.ts';
import { helixPicture, type Specimen } from './pictures.ts';

type Picture = (name: Specimen) => HTMLElement;

const CLOTH_PIXELS = 64;

export function goal(rules: Ruleset): HTMLElement {
  const voices = rules.voices
    ? `In every band the helix must join a row of ${rules.voiceLength} conductive cells, each with charge ${rules.voiceCharge} or more.`
    : 'This is the short game: the helix needs none.';
  return el(
    'section',
    { class: 'aim' },
    helixPicture(),
    el(
      'div',
      {},
      el('h3', {}, 'Goal'),
      el(
        'p',
        { class: 'lead' },
        `Close a helix of conductive weave through all ${BANDS} bands, and hold it for ${rules.holdTicks} ticks.`,
      ),
      law(
        'Torsion.',
        `One lap turns every alignment by ${TORSION}, so weave alone always misses by ${TORSION}, and only a storm can join the ends.`,
      ),
      law('Seven voices.', voices),
      law(
        'Stillness.',
        `Where nothing stirs for ${rules.stillTicks} ticks and shear stays under ${rules.stillShear}, an eye opens and freezes what it sees.`,
      ),
      rules.dissolutionWeave > 0 &&
        law(
          'Dissolution.',
          `You lose after ${rules.dissolutionTicks} ticks with under ${rules.dissolutionWeave} cells of weave.`,
        ),
    ),
  );
}

function pictured(picture: HTMLElement, name: string, text: string): HTMLElement {
  return el('div', { class: 'pictured' }, picture, law(name, text));
}

export function matter(rules: Ruleset, picture: Picture): HTMLElement {
  return section(
    'What you see',
    pictured(
      picture('haze'),
      'Haze',
      `gathers charge, and at ${rules.rainCharge} is rain.${rules.thirst > 0 ? ' Charged arcs slow it everywhere.' : ''}`,
    ),
    pictured(
      picture('rain'),
      'Rain',
      `falls inward and gives weave ${rules.rainCharge} charge. On other rain it settles as weave.`,
    ),
    pictured(
      picture('torrent'),
      'Torrent',
      `is rain that got past band ${BANDS - 1}. It takes ${rules.torrentCharge} charge; a red dart marks where.`,
    ),
    pictured(picture('weave'), 'Weave', 'is brighter with charge, and unravels below zero.'),
    pictured(
      picture('storm'),
      'A storm',
      `is weave left at full charge for ${rules.overchargeTicks} ticks, as rain leaves a lone cell. It spins its band until it is spent.`,
    ),
    pictured(
      picture('eye'),
      'An eye',
      `is a watcher. It breeds every ${rules.multiplyTicks} still ticks${rules.eyesNeedPeace ? ', unless a torrent or storm is loose' : ''}. Shear of ${rules.blinkShear}, or rain, closes it.`,
    ),
    pictured(
      picture('lens'),
      'The Lens',
      'freezes as an eye does: it dams torrent, and keeps a storm for later.',
    ),
    law(
      'The Sweep',
      'is the light that circles the tunnel and bares each cloth’s grain. A cube marks a ring that has paid. The gold contours are only a landmark.',
    ),
  );
}

export function strain(rules: Ruleset, picture: Picture): HTMLElement {
  const { strainSlip, moireSlip, moireMismatch } = rules;
  const cloths = Array.from({ length: ALIGNMENTS }, (_, alignment) =>
    el('span', {}, clothSwatch(alignment, CLOTH_PIXELS), String(alignment)),
  );
  const link = (name: Specimen, label: string): HTMLElement => el('span', {}, picture(name), label);
  return section(
    'Links',
    el('div', { class: 'cloths' }, ...cloths),
    el(
      'p',
      {},
      'Mismatch is the steps between two alignments, after a border’s own offset. Slip is how fast two bands pass. The worse decides.',
    ),
    table(
      ['Link', 'Mismatch', 'Slip', 'Each tick'],
      [
        [
          link('conductive', 'conductive'),
          '0',
          `<${strainSlip}`,
          `levels ${percent(rules.conductiveFlow)} of charge`,
        ],
        [
          link('strained', 'strained'),
          `<${moireMismatch}`,
          `<${moireSlip}`,
          `levels ${percent(rules.strainedFlow)}, erodes ${rules.strainErodes}`,
        ],
        [
          link('moire', 'moiré'),
          `≥${moireMismatch}`,
          `≥${moireSlip}`,
          `no flow; snaps one side into line after ${rules.snapGlitch} ticks`,
        ],
      ],
    ),
    el('p', {}, 'A link to a storm always conducts.'),
  );
}

export function thread(rules: Ruleset): HTMLElement {
  return section(
    'Thread',
    law(
      'An arc',
      `of conductive weave in one band, all at charge ${rules.arcCharge} or more, pays ${rules.arcYield} a tick for every ${rules.arcLength} cells, and each cell loses ${rules.arcDrain}. It pays ×${rules.jointYield} while it touches a storm, and ×${rules.ringYield} if it is a whole ring.`,
    ),
    table(
      ['Move', 'Cost', 'Does'],
      [
        ['weave', rules.weaveCost, `haze to weave, at charge ${rules.wovenCharge}`],
        ['catch', rules.catchCost, 'rain to weave, with its charge'],
        ['comb', rules.combCost, 'alignment ±1'],
        ['Lens', rules.lensCost, 'plant, move or lift'],
        ['shove', 'free', `spin ±${rules.shoveSpin}; shear of ${rules.wearShear} wears weave`],
      ].map((row) => row.map(String)),
    ),
  );
}

export function instrument(rules: Ruleset): HTMLElement {
  return section(
    'The instrument',
    table(
      [],
      [
        ['spin', 'columns a tick; ↺ and ↻ shove'],
        ['shear', 'the band’s worse slip: · still, ~ strained, ! moiré'],
        ['voice', `cells of the ${rules.voiceLength}; ♪ once it sings on the chain`],
        ['arc', 'pays, or why not: dim, short, split, frozen'],
        ['chain', 'bands that the best one reaches, each with a green bar'],
        ['mismatch', 'by how much its ends miss'],
        ['hold', 'ticks that the helix has held'],
        ['cursor', 'shades the two cells that it touches across borders'],
        ['dashes', 'the cell where the best chain has to go on'],
        ['win known', 'the bot has won this world'],
      ],
    ),
  );
}

export function plan(): HTMLElement {
  return section(
    'One way there',
    law('Roof.', `Grow the first arc round band ${BANDS - 1}. It earns, and stops torrent before it starts.`),
    law('Calm.', 'Let wild storms burn out. Close eyes with a shove, and then shove back.'),
    law('Stair.', 'While the bands hardly slip, weave inward from the roof, each row touching the last.'),
    law(
      'Joint.',
      'Let rain overcharge a lone cell in the gap. Hold that storm under the Lens until all is ready.',
    ),
  );
}

export function tickOrder(): HTMLElement {
  return section('Each tick', el('ol', {}, ...SYSTEMS.map(({ name }) => el('li', {}, name))));
}

/** This world's quirks first, then every other that is installed. */
export function quirks(world: World): HTMLElement {
  const bandsWith = (quirk: Quirk): number[] => bands(world).filter((band) => quirkOf(world, band) === quirk);
  const rowOf = (quirk: Quirk): Content[] => [
    `${quirk.glyph} ${quirk.name}`,
    bandsWith(quirk).join(', ') || '–',
    quirk.law,
  ];
  const firstBand = (quirk: Quirk): number => bandsWith(quirk)[0] ?? BANDS;
  const sorted = installedQuirks().sort((a, b) => firstBand(a) - firstBand(b));
  const listed = table(['Quirk', 'Band', 'Law'], sorted.map(rowOf));
  for (const [index, row] of [...listed.querySelectorAll('tbody tr')].entries()) {
    row.classList.toggle('here', firstBand(sorted[index]) < BANDS);
  }
  return section('Quirks', listed);
}
