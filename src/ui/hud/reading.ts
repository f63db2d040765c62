import { quirksOf } from '../../../components/band-quirks.ts';
import { bandOf, columnOf, NOWHERE } from '../../../components/geometry.ts';
import { Link } from '../../../components/links.ts';
import { Phase } from '../../../components/stores.ts';
import type { World } from '../../../components/world.ts';
import { vigourOf } from '../../../systems/render/looks.ts';
import { linksOf } from '../../players/insight/foresight.ts';
import { el, setAttribute, setText } from '../dom.ts';
import { namePlan, REFUSALS } from '../input/words.ts';
import type { Page } from '../page.ts';
import { LINK_NAMES, nameGaze, nameMatter, SIDES, speakCell } from './words.ts';

/** The cell last pointed at, in plain words; with the table on, in numbers too. It is also spoken. */
export function mountReading(page: Page): void {
  const { session, input, settings } = page;
  const [place, matter, charge, quirk] = ['place', 'matter', 'exact', 'quirk'].map((name) =>
    el('p', { class: name }),
  );
  const links = SIDES.map(() => el('li'));
  const panel = el(
    'section',
    { id: 'lens', class: 'panel bare lens', 'aria-label': 'The cell pointed at' },
    matter,
    place,
    charge,
    el('ul', {}, ...links),
    quirk,
  );
  page.reading.append(panel);

  // The readout outlasts the cursor. If it went as the pointer reached it, a click on it would land on the board.
  let cell = NOWHERE;
  let read: World | undefined;
  let spoken = NOWHERE;
  session.on('move', () => (spoken = NOWHERE));
  session.on('refusal', (_, why) => {
    spoken = input.cursor;
    page.announce(`Refused: ${REFUSALS[why]}`);
  });

  page.on('refresh', () => {
    const { world } = session;
    if (input.cursor !== NOWHERE || world.shape !== read?.shape) cell = input.cursor;
    read = world;
    panel.hidden = cell === NOWHERE || cell >= world.shape.cellEnd;
    if (panel.hidden) return;
    const band = bandOf(world, cell);
    const now = linksOf(world, cell);
    const { preview } = input;
    const coming = (preview?.refusal === null && preview.cells.length === 1 && preview.links) || now;
    const name = settings.values.table ? nameMatter(world, cell) : plainName(world, cell);
    setText(matter, [name, nameGaze(world, cell)].filter(Boolean).join(', '));
    setText(place, `Band ${band}, column ${columnOf(world, cell)}`);
    setText(charge, `charge ${world.Cell.charge[cell].toFixed(2)}`);
    for (const [side, item] of links.entries()) {
      const change = coming[side] === now[side] ? '' : `, then ${LINK_NAMES[coming[side]]}`;
      item.hidden = now[side] === Link.None && !change;
      setText(item, `${SIDES[side]}: ${LINK_NAMES[now[side]]}${change}`);
      setAttribute(item, 'data-link', coming[side]);
    }
    const laws = quirksOf(world, band).map(({ glyph, name, law }) => `${glyph} ${name}: ${law}`);
    setText(quirk, laws.join('\n'));

    // Bands slide under a resting pointer, which would never stop talking; so speak only for a placed cursor.
    if (input.cursor === NOWHERE || cell === spoken || input.pointer || !session.playable) return;
    spoken = cell;
    const next = preview && !preview.refusal ? `. ${namePlan(preview)}` : '';
    page.announce(speakCell(world, cell, now) + next);
  });
}

function plainName(world: World, cell: number): string {
  return world.Cell.phase[cell] === Phase.Weave ? `${vigourOf(world, cell)} weave` : nameMatter(world, cell);
}
