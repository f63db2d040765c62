import type { Action, Turn } from '../../../components/action.ts';
import { quirkOf } from '../../../components/band-quirks.ts';
import { BANDS, bandOf, NOWHERE, outerBand, perBand } from '../../../components/fixed-geometry.ts';
import { shear } from '../../../components/momentum.ts';
import { longestStretch } from '../../../components/stretches.ts';
import { looseVortices, type World } from '../../../components/world.ts';
import { type ChainSurvey, stallOf } from '../../insight/survey.ts';
import { button, el, figure, setAttribute, setText } from '../dom.ts';
import { toggleLock } from '../input/controls.ts';
import type { Page } from '../page.ts';
import type { Intent } from './intent.ts';
import type { Outlook } from './outlook.ts';
import { nameStall, short, turnGlyph } from './words.ts';

/** An arc pays in bursts. Its pay stays on show this long, so that the readout does not flicker. */
const PAY_SHOWN_TICKS = 3;

interface Pay {
  readonly tick: number;
  readonly thread: number;
}

interface Row {
  readonly element: HTMLElement;
  update(survey: ChainSurvey | null, pay: Pay | undefined): void;
}

/** The seven bands at a glance, and how near the helix is. */
export function mountInstrument(page: Page, intent: Intent, outlook: Outlook): void {
  const { session } = page;
  const rows = perBand((band) => bandRow(page, intent, band));
  const heads = ['Band', 'Spin', 'Shear', 'Voice', 'Arc'].map((name) => el('th', { scope: 'col' }, name));
  const [chain, gap, hold] = ['chain', 'gap', 'hold'].map((id) => el('dd', { id }));
  page.switches.append(
    el(
      'section',
      { class: 'panel instrument', 'aria-label': 'The seven bands' },
      el(
        'table',
        {},
        el('thead', {}, el('tr', {}, ...heads)),
        el('tbody', {}, ...rows.map((row) => row.element)),
      ),
      el('dl', {}, figure('Chain', chain), figure('Mismatch', gap), figure('Hold', hold)),
    ),
  );

  const pays = new Map<number, Pay>();
  session.on('open', () => pays.clear());
  session.on('news', (news) => {
    const { tick } = session.world.Tunnel;
    for (const { cell, thread } of news) if (thread > 0) pays.set(bandOf(cell), { tick, thread });
  });
  page.on('refresh', () => {
    const { Tunnel, rules } = session.world;
    const { survey } = outlook;
    for (const [band, row] of rows.entries()) row.update(survey, pays.get(band));
    setText(chain, survey?.chain.closed ? 'closed' : `${survey?.chain.reach ?? 0}/${BANDS}`);
    setText(gap, nameGap(survey));
    setText(hold, `${Tunnel.held}/${rules.holdTicks}`);
    hold.style.setProperty('--fill', String(Tunnel.held / rules.holdTicks));
  });
}

function nameGap(survey: ChainSurvey | null): string {
  if (!survey?.gap) return String(survey?.gap ?? '–');
  return `${survey.gap} at ${outerBand(bandOf(survey.next))}→${bandOf(survey.next)}`;
}

function bandRow(page: Page, intent: Intent, band: number): Row {
  const { session, input, stage } = page;
  const name = button('', () => toggleLock(page, band), { class: 'band' });
  const spin = el('span', { class: 'spin' });
  const [sheared, voice, note] = ['shear', 'voice', 'note'].map((name) => el('td', { class: name }));
  const element = el(
    'tr',
    {},
    el('th', { scope: 'row' }, name),
    el('td', {}, shoveButton(page, band, -1), spin, shoveButton(page, band, 1)),
    sheared,
    voice,
    note,
  );

  function update(survey: ChainSurvey | null, pay: Pay | undefined): void {
    const { world } = session;
    const laws = world.Band.laws[band];
    const quirk = quirkOf(world, band);
    setText(name, `${band}${quirk ? ` ${quirk.glyph}` : ''}`);
    setAttribute(name, 'aria-label', `Band ${band}${quirk ? `, ${quirk.name}` : ''}: lock the camera`);
    setAttribute(name, 'title', quirk ? `${quirk.name}: ${quirk.law}` : 'Lock the camera');
    setAttribute(name, 'aria-pressed', stage.lock === band);
    setAttribute(element, 'data-cursor', input.cursor !== NOWHERE && bandOf(input.cursor) === band);
    setAttribute(element, 'data-chain', survey?.passes[band] ?? false);
    setText(spin, `${world.Band.spin[band] <= -0.005 ? '−' : '+'}${short(Math.abs(world.Band.spin[band]))}`);

    const now = shear(world, band);
    const coming = intent.preview?.action[0] === 'shove' ? intent.preview.shear[band] : now;
    const level =
      coming >= laws.moireSlip ? '!' : coming >= laws.strainSlip ? '~' : coming < laws.stillShear ? '·' : '';
    setText(
      sheared,
      `${short(coming) === short(now) ? '' : '→'}${short(coming)}${level.padEnd(1, '\u00a0')}`,
    );
    setAttribute(sheared, 'data-level', level);

    const length = Math.min(laws.voiceLength, longestStretch(world, band, laws.voiceCharge));
    setText(voice, `${survey?.sings[band] ? '♪ ' : ''}${length}/${laws.voiceLength}`);
    voice.style.setProperty('--fill', String(length / laws.voiceLength));

    const [cause, text] = noteOn(world, band, pay);
    setText(note, text);
    setAttribute(note, 'data-cause', cause);
  }
  return { element, update };
}

/** The one thing most worth knowing about a band: its storm, its pay, or why it does not pay. */
function noteOn(world: World, band: number, pay: Pay | undefined): [cause: string, text: string] {
  const { Vortex, Tunnel } = world;
  const turns = looseVortices(world)
    .filter((storm) => bandOf(Vortex.cell[storm]) === band)
    .map((storm) => turnGlyph(Vortex.chirality[storm]));
  if (turns.length > 0) return ['storm', `storm ${[...new Set(turns)].join('')}`];
  if (pay && Tunnel.tick - pay.tick < PAY_SHOWN_TICKS) return ['pay', `pays +${pay.thread}`];
  const stall = stallOf(world, band);
  if (stall?.cause === 'dim' && stall.charge >= world.Band.laws[band].arcCharge) return ['pay', 'ready'];
  return stall ? [stall.cause, nameStall(world, band, stall)] : ['', ''];
}

function shoveButton({ input }: Page, band: number, turn: Turn): HTMLButtonElement {
  const action: Action = ['shove', band, turn];
  const offer = (): void => input.set({ offered: action });
  const withdraw = (): void => input.set({ offered: null });
  return button(turnGlyph(turn), () => input.play(action), {
    class: 'shove',
    'aria-label': `Shove band ${band} ${turn < 0 ? 'counterclockwise' : 'clockwise'}`,
    onpointerenter: offer,
    onfocus: offer,
    onpointerleave: withdraw,
    onblur: withdraw,
  });
}
