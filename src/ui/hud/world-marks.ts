import { quirkOf } from '../../../components/band-quirks.ts';
import { NOWHERE, perBand } from '../../../components/geometry.ts';
import { vortices } from '../../../components/world.ts';
import { comingBites } from '../../game/insight/foresight.ts';
import { surveyChain } from '../../game/insight/survey.ts';
import { setAttribute, setText, svg } from '../dom.ts';
import type { Page } from '../page.ts';
import { sightOf } from '../sight.ts';
import { type Corner, dart, polygon } from './paths.ts';
import { turnGlyph } from './words.ts';

/** Long enough to react to, at the usual pace. */
const WARNING_TICKS = 3;
/** A shorter chain is as likely to be wild weave as the player's. */
const MARKED_REACH = 3;

/** Labels on the board itself: each band's number and quirk, each storm's turn, where torrent will land and the best chain stops. */
export function mountWorldMarks(page: Page): void {
  const { session, stage } = page;
  const labels = perBand(() => svg('text', { class: 'band' }));
  const bites = svg('path', { class: 'bite' });
  const looseEnd = svg('path', { class: 'loose-end' });
  const storms = svg('g', { class: 'storms' });
  page.marks.append(svg('g', { class: 'world' }, looseEnd, bites, storms, ...labels));

  let bitten: number[] = [];
  let spinning: number[] = [];
  let next = NOWHERE;
  let stale = true;
  for (const name of ['open', 'news'] as const) session.on(name, () => (stale = true));

  function read(): void {
    const { world } = session;
    const { Vortex, Cell } = world;
    bitten = session.playable ? comingBites(world, WARNING_TICKS) : [];
    const survey = session.playable ? surveyChain(world) : null;
    next = survey && survey.chain.reach >= MARKED_REACH ? survey.next : NOWHERE;
    const live = vortices(world).filter((vortex) => !Cell.frozen[Vortex.cell[vortex]]);
    spinning = live.map((vortex) => Vortex.cell[vortex]);
    storms.replaceChildren(...live.map((vortex) => svg('text', {}, turnGlyph(Vortex.chirality[vortex]))));
    for (const [band, label] of labels.entries())
      setText(label, `${band}${quirkOf(world, band)?.glyph ?? ''}`);
    stale = false;
  }

  page.on('frame', () => {
    if (stale) read();
    // Measure everything before moving anything, or each move would force a layout.
    const box = page.canvas.getBoundingClientRect();
    const outline = (cell: number): Corner[] => stage.outlineOf(cell, sightOf(page, cell));
    const darts = bitten.map((cell) => dart(outline(cell)));
    const end = next === NOWHERE ? '' : polygon(outline(next));
    const eyes = spinning.map((cell) => sightOf(page, cell));
    const rings = perBand((band) => stage.ringOf(band));
    setAttribute(looseEnd, 'd', end);
    setAttribute(bites, 'd', darts.join(''));
    for (const [index, { x, y, angle, height }] of eyes.entries()) {
      place(storms.children[index], x + (Math.cos(angle) * height) / 2, y + (Math.sin(angle) * height) / 2);
    }
    for (const [band, { inner, outer }] of rings.entries()) {
      place(labels[band], box.left + box.width / 2, box.top + box.height / 2 - (inner + outer) / 2);
    }
  });
}

function place(text: Element, x: number, y: number): void {
  setAttribute(text, 'transform', `translate(${x.toFixed(1)} ${y.toFixed(1)})`);
}
