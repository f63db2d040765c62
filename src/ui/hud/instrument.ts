import { quirksOf } from '../../../components/band-quirks.ts';
import { bandOf, NOWHERE, outerBand, perBand } from '../../../components/geometry.ts';
import { shear } from '../../../components/momentum.ts';
import { countPhase } from '../../../components/phases.ts';
import { Phase } from '../../../components/stores.ts';
import { longestStretch } from '../../../components/stretches.ts';
import { looseVortices, type World } from '../../../components/world.ts';
import { type ChainSurvey, stallOf } from '../../players/insight/survey.ts';
import { el, figure, setAttribute, setText } from '../dom.ts';
import type { Page } from '../page.ts';
import type { Outlook } from './outlook.ts';
import { nameSlip, nameStall, signed } from './words.ts';

const HEADS = ['Band', 'Spin', 'Shear', 'Voice', 'Thread'];

/** The table of exact numbers. While it is switched off, screen readers still have it. */
export function mountInstrument(page: Page, outlook: Outlook): void {
  const { session, settings } = page;
  const heads = HEADS.map((name) => el('th', { scope: 'col' }, name));
  const body = el('tbody');
  const [chain, gap, hold, weave] = ['chain', 'gap', 'hold', 'weave'].map((id) => el('dd', { id }));
  const section = el(
    'section',
    { 'aria-label': 'The bands in numbers' },
    el('table', {}, el('thead', {}, el('tr', {}, ...heads)), body),
    el('dl', {}, figure('Chain', chain), figure('Ends', gap), figure('Hold', hold), figure('Weave', weave)),
  );
  page.switches.append(section);
  settings.follow(({ table }) => {
    section.className = table ? 'panel instrument' : 'unseen';
    // On a small screen it scrolls, and keys have to be able to do that.
    if (table) section.tabIndex = 0;
    else section.removeAttribute('tabindex');
    document.body.dataset.table = String(table);
  });

  page.on('refresh', () => {
    const { world } = session;
    const { Tunnel, rules, shape } = world;
    const { survey } = outlook;
    if (body.rows.length !== shape.bands) body.replaceChildren(...perBand(world, emptyRow));
    heads[HEADS.indexOf('Voice')].hidden = !rules.voices;
    for (const [band, row] of [...body.rows].entries()) fillRow(row, page, band, survey);
    setText(chain, survey?.chain.closed ? 'closed' : `${survey?.chain.reach ?? 0} of ${shape.bands}`);
    setText(gap, nameGap(world, survey));
    setText(hold, `${Tunnel.held} of ${rules.holdTicks}`);
    setText(weave, countPhase(world, Phase.Weave));
  });
}

function nameGap(world: World, survey: ChainSurvey | null): string {
  if (survey?.chain.closed) return 'joined';
  if (!survey?.gap) return 'apart';
  const band = bandOf(world, survey.next);
  return `miss by ${survey.gap}, bands ${outerBand(world, band)}–${band}`;
}

function emptyRow(): HTMLElement {
  const columns = ['spin', 'shear', 'voice', 'note'].map((name) => el('td', { class: name }));
  return el('tr', {}, el('th', { scope: 'row' }), ...columns);
}

function fillRow(row: HTMLTableRowElement, page: Page, band: number, survey: ChainSurvey | null): void {
  const { session, input } = page;
  const { world } = session;
  const [name, spin, sheared, voice, note] = row.cells;
  const laws = world.Band.laws[band];
  setAttribute(row, 'data-cursor', input.cursor !== NOWHERE && bandOf(world, input.cursor) === band);
  setAttribute(row, 'data-chain', survey?.passes[band] ?? false);
  setText(name, [band, ...quirksOf(world, band).map((quirk) => quirk.name)].join(' '));
  setText(spin, signed(world.Band.spin[band]));

  const slip = nameSlip(laws, shear(world, band));
  setText(sheared, `${shear(world, band).toFixed(2)} ${slip}`);
  setAttribute(sheared, 'data-slip', slip);

  const length = Math.min(laws.voiceLength, longestStretch(world, band, laws.voiceCharge));
  voice.hidden = !world.rules.voices;
  setText(voice, survey?.sings[band] ? 'sings' : `${length} of ${laws.voiceLength}`);

  const [cause, text] = noteOn(world, band);
  setText(note, text);
  setAttribute(note, 'data-cause', cause);
}

/** The one thing most worth knowing about a band: its pay on this tick, its storm, or why it does not pay. */
function noteOn(world: World, band: number): [cause: string, text: string] {
  const here = (cell: number): boolean => bandOf(world, cell) === band;
  const pay = world.news.reduce(
    (sum, { cell, thread }) => (thread > 0 && here(cell) ? sum + thread : sum),
    0,
  );
  if (pay > 0) return ['pay', `pays +${pay}`];
  if (looseVortices(world).some((storm) => here(world.Vortex.cell[storm]))) return ['storm', 'storm'];
  const stall = stallOf(world, band);
  if (stall?.cause === 'dim' && stall.charge >= world.Band.laws[band].arcCharge) return ['pay', 'ready'];
  return stall ? [stall.cause, nameStall(world, band, stall)] : ['', ''];
}
