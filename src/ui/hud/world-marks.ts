import { quirkOf } from '../../../components/band-quirks.ts';
import { NOWHERE, perBand } from '../../../components/fixed-geometry.ts';
import { looseVortices } from '../../../components/world.ts';
import { setAttribute, setText, svg } from '../dom.ts';
import type { Page } from '../page.ts';
import { sightOf } from '../sight.ts';
import type { Outlook } from './outlook.ts';
import { type Corner, dart, polygon } from './paths.ts';
import { turnGlyph } from './words.ts';

/** A shorter chain is as likely to be wild weave as the player's. */
const MARKED_REACH = 3;

/** Labels on the board itself: each band's number and quirk, each storm's turn, where torrent will land and the best chain stops. */
export function mountWorldMarks(page: Page, outlook: Outlook): void {
  const { session, stage } = page;
  const labels = perBand(() => svg('text', { class: 'band' }));
  const bites = svg('path', { class: 'bite' });
  const looseEnd = svg('path', { class: 'loose-end' });
  const storms = svg('g', { class: 'storms' });
  page.marks.append(svg('g', { class: 'world' }, looseEnd, bites, storms, ...labels));

  let spinning: number[] = [];
  page.on('refresh', () => {
    const { world } = session;
    const { Vortex } = world;
    const live = looseVortices(world);
    spinning = live.map((vortex) => Vortex.cell[vortex]);
    storms.replaceChildren(...live.map((vortex) => svg('text', {}, turnGlyph(Vortex.chirality[vortex]))));
    for (const [band, label] of labels.entries())
      setText(label, `${band}${quirkOf(world, band)?.glyph ?? ''}`);
  });

  page.on('frame', () => {
    const { survey } = outlook;
    const outline = (cell: number): Corner[] => stage.outlineOf(cell, sightOf(page, cell));
    const next = session.playable && survey && survey.chain.reach >= MARKED_REACH ? survey.next : NOWHERE;
    setAttribute(looseEnd, 'd', next === NOWHERE ? '' : polygon(outline(next)));
    setAttribute(bites, 'd', outlook.bites.map((cell) => dart(outline(cell))).join(''));
    for (const [index, cell] of spinning.entries()) {
      const { x, y, angle, height } = sightOf(page, cell);
      place(storms.children[index], x + (Math.cos(angle) * height) / 2, y + (Math.sin(angle) * height) / 2);
    }
    for (const [band, label] of labels.entries()) {
      const { inner, outer } = stage.ringOf(band);
      place(label, stage.centre.x, stage.centre.y - (inner + outer) / 2);
    }
  });
}

function place(text: Element, x: number, y: number): void {
  setAttribute(text, 'transform', `translate(${x.toFixed(1)} ${y.toFixed(1)})`);
}
