import { quirkOf } from '../../../components/band-quirks.ts';
import { bandOf, columnOf, NOWHERE } from '../../../components/fixed-geometry.ts';
import { Link } from '../../../components/links.ts';
import { linksOf } from '../../insight/foresight.ts';
import { el, setAttribute, setText } from '../dom.ts';
import type { Page } from '../page.ts';
import type { Intent } from './intent.ts';
import { LINK_NAMES, nameGaze, nameMatter, namePreview, REFUSALS, speakCell } from './words.ts';

const SIDE_GLYPHS = ['out', '↻', 'in', '↺'];

/** The Lens readout: the exact state of the cell under the cursor, shown and spoken. */
export function mountReading(page: Page, intent: Intent): void {
  const { session, input } = page;
  const [place, matter, charge, quirk] = ['place', 'matter', 'charge', 'quirk'].map((name) =>
    el('p', { class: name }),
  );
  const links = SIDE_GLYPHS.map(() => el('li'));
  const panel = el(
    'section',
    { id: 'lens', class: 'panel lens', 'aria-label': 'Lens' },
    place,
    matter,
    charge,
    el('ul', {}, ...links),
    quirk,
  );
  page.reading.append(panel);

  let spoken = NOWHERE;
  session.on('move', () => (spoken = NOWHERE));
  session.on('refusal', (_, why) => {
    spoken = input.cursor;
    page.announce(`Refused: ${REFUSALS[why]}`);
  });

  page.on('refresh', () => {
    const { world } = session;
    const cell = input.cursor;
    panel.hidden = cell === NOWHERE;
    if (cell === NOWHERE) return;
    const now = linksOf(world, cell);
    const { preview } = intent;
    const coming = (preview?.refusal === null && intent.actions.length === 1 && preview.links) || now;
    setText(place, `Lens · band ${bandOf(cell)} · column ${columnOf(cell)}`);
    setText(matter, [nameMatter(world, cell), nameGaze(world, cell)].filter(Boolean).join(' · '));
    setText(charge, `charge ${world.Cell.charge[cell].toFixed(2)}`);
    charge.style.setProperty('--fill', String(world.Cell.charge[cell]));
    for (const [side, item] of links.entries()) {
      const change = coming[side] === now[side] ? '' : ` → ${LINK_NAMES[coming[side]]}`;
      item.hidden = now[side] === Link.None && !change;
      setText(item, `${SIDE_GLYPHS[side].padEnd(4)}${LINK_NAMES[now[side]]}${change}`);
      setAttribute(item, 'data-link', coming[side]);
    }
    const law = quirkOf(world, bandOf(cell));
    setText(quirk, law ? `${law.glyph} ${law.name}: ${law.law}` : '');

    // Bands slide under a resting pointer, which would never stop talking; so speak only for a placed cursor.
    if (cell === spoken || input.pointer || !session.playable) return;
    spoken = cell;
    const next =
      preview && !preview.refusal ? `. ${namePreview(world, preview, 1)} costs ${preview.cost}` : '';
    page.announce(speakCell(world, cell, now) + next);
  });
}
