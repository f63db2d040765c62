import { quirksOf } from '../../../components/band-quirks.ts';
import { cellAt, wrap } from '../../../components/geometry.ts';
import type { Quirk } from '../../../components/quirk.ts';
import { Phase } from '../../../components/stores.ts';
import type { World } from '../../../components/world.ts';
import { titleOf } from '../../modes/descent/result.ts';
import { type Prospect, prospectOf } from '../../modes/descent/tunnels.ts';
import { bandFor } from '../../players/insight/placing.ts';
import { openDialog } from '../dialog.ts';
import { button, el, setAttribute } from '../dom.ts';
import { iconButton } from '../icons.ts';
import type { Page } from '../page.ts';
import { tunnelMap } from './map.ts';
import { trail } from './trail.ts';

/** Shows the next tunnel and the quirks on offer. Nothing is decided until the player descends. */
export function openPick(page: Page): HTMLDialogElement {
  const { session } = page;
  const next = prospectOf(session.run);
  const { world, offers } = next;
  const map = tunnelMap(world, next.kept);
  const about = el('p', { class: 'about', 'aria-live': 'polite' });
  const cards = offers.map((quirk, index) => card(quirk, index, () => choose(index)));
  const descend = button('', onDescend, { class: 'first descend' });
  let offer = 0;
  let band = 0;
  /** Until the player points at a band, each quirk is shown on one that suits it. */
  let placed = false;

  function choose(index: number): void {
    offer = index;
    if (!placed) band = bandFor(world, offers[offer]);
    show();
  }

  function place(onto: number): void {
    placed = true;
    if (band === wrap(onto, world.shape.bands)) return;
    band = wrap(onto, world.shape.bands);
    show();
  }

  function show(): void {
    for (const [index, each] of cards.entries()) setAttribute(each, 'aria-pressed', index === offer);
    map.mark(band, offers[offer].glyph);
    about.replaceChildren(...describe(world, band));
    descend.textContent = `Descend with ${titleOf(offers[offer].name)} on band ${band}`;
  }

  function onDescend(): void {
    dialog.close();
    session.play(['pick', band, offer]);
    // The new tunnel waits for the first move, as a new world does.
    session.setClock('waiting');
  }

  function onpointer(event: PointerEvent): void {
    if (event.buttons) place(map.bandAt(event.clientX, event.clientY));
  }

  function onkeydown(event: KeyboardEvent): void {
    const [across, down] = ARROWS[event.key] ?? [];
    if (across === undefined) return;
    event.preventDefault();
    if (down) place(band + down);
    else choose(wrap(offer + across, offers.length));
    descend.focus();
  }

  const dialog = openDialog(
    page,
    `Tunnel ${next.tunnel}`,
    page.settings.values.calm ? 'pick calm' : 'pick',
    trail(session.run),
    facts(next),
    el(
      'div',
      { class: 'offers', role: 'group', 'aria-label': 'Quirks on offer' },
      el('h3', {}, 'Take one, for the rest of the run'),
      ...cards,
    ),
    el('div', { class: 'map', onpointerdown: onpointer, onpointermove: onpointer }, map.element),
    el(
      'div',
      { class: 'band' },
      el('h3', {}, 'Lay it on a band'),
      iconButton('back', 'Next band out', () => place(band - 1)),
      about,
      iconButton('next', 'Next band in', () => place(band + 1)),
    ),
    descend,
  );
  dialog.addEventListener('keydown', onkeydown);
  choose(0);
  // Not the button that descends: a key still held from play must decide nothing.
  cards[0].focus();
  return dialog;
}

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A law that reads "gain, but price" is shown as the two. */
function card({ name, glyph, law }: Quirk, place: number, choose: () => void): HTMLButtonElement {
  const [gain, price] = law.split(/(?<=,) (?=but )/);
  return el(
    'button',
    { type: 'button', class: 'boon', style: `--place: ${place}`, onclick: choose },
    el('i', { 'aria-hidden': 'true' }, glyph),
    el('b', {}, titleOf(name)),
    el('span', {}, gain, ' ', price && el('em', {}, price)),
  );
}

function facts({ world, hardships, lightTicks, carried }: Prospect): HTMLElement {
  const { shape, rules, Tunnel } = world;
  const fact = (value: string | number, name: string): HTMLElement =>
    el('li', {}, el('b', {}, String(value)), ` ${name}`);
  return el(
    'ul',
    { class: 'facts' },
    fact(shape.bands, 'bands'),
    fact(rules.voiceLength, 'cells to a voice'),
    fact(rules.weaveCost, 'thread a cell'),
    fact(Math.floor(rules.fullCharge / rules.vortexSpends), 'ticks to a storm’s life'),
    fact(lightTicks, 'ticks of light'),
    fact(
      Tunnel.thread,
      carried > 0 ? `thread to start, of which you carry down ${carried}` : 'thread to start',
    ),
    ...hardships.map(({ name, law }) => el('li', { class: 'hardship' }, el('b', {}, name), ` ${law}`)),
  );
}

function describe(world: World, band: number): HTMLElement[] {
  const { seamBand, columns } = world.shape;
  const first = cellAt(world, band, 0);
  const notes = [
    band === 0 && 'Torrent lands here.',
    band === seamBand && 'All the rain ends here.',
    world.Cell.phase.subarray(first, first + columns).includes(Phase.Weave) && 'You start with cloth here.',
  ].filter(Boolean);
  return [
    el('span', {}, el('b', {}, `Band ${band}`), ` ${notes.join(' ')}`),
    ...quirksOf(world, band).map(({ name, glyph, law }) =>
      el('small', {}, el('b', {}, `${glyph} ${titleOf(name)}`), ` ${law}`),
    ),
  ];
}
