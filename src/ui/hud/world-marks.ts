import { quirkOf } from '../../../components/band-quirks.ts';
import { perBand } from '../../../components/geometry.ts';
import { vortices } from '../../../components/world.ts';
import { comingBites } from '../../game/insight/foresight.ts';
import { setAttribute, setText, svg } from '../dom.ts';
import type { Page } from '../page.ts';
import { dart } from './paths.ts';
import { turnGlyph } from './words.ts';

/** Long enough to react to, at the usual pace. */
const WARNING_TICKS = 3;

/** Labels on the board itself: each band's number and quirk, each storm's turn, and where torrent will land. */
export function mountWorldMarks(page: Page): void {
  const { session, stage } = page;
  const labels = perBand(() => svg('text', { class: 'band' }));
  const bites = svg('path', { class: 'bite' });
  const storms = svg('g', { class: 'storms' });
  page.marks.append(svg('g', { class: 'world' }, bites, storms, ...labels));

  let bitten: number[] = [];
  let spinning: number[] = [];
  let stale = true;
  let box = page.canvas.getBoundingClientRect();
  new ResizeObserver(() => (box = page.canvas.getBoundingClientRect())).observe(page.canvas);
  for (const name of ['open', 'news'] as const) session.on(name, () => (stale = true));

  function read(): void {
    const { world } = session;
    const { Vortex, Cell } = world;
    bitten = session.playable ? comingBites(world, WARNING_TICKS) : [];
    const live = vortices(world).filter((vortex) => !Cell.frozen[Vortex.cell[vortex]]);
    spinning = live.map((vortex) => Vortex.cell[vortex]);
    storms.replaceChildren(...live.map((vortex) => svg('text', {}, turnGlyph(Vortex.chirality[vortex]))));
    for (const [band, label] of labels.entries())
      setText(label, `${band}${quirkOf(world, band)?.glyph ?? ''}`);
    stale = false;
  }

  page.on('frame', () => {
    if (stale) read();
    setAttribute(bites, 'd', bitten.map((cell) => dart(stage.outlineOf(cell))).join(''));
    for (const [index, cell] of spinning.entries()) {
      const { x, y, angle, height } = stage.spotOf(cell);
      place(storms.children[index], x + Math.cos(angle) * height * 0.5, y + Math.sin(angle) * height * 0.5);
    }
    for (const [band, label] of labels.entries()) {
      const { inner, outer } = stage.ringOf(band);
      place(label, box.left + box.width / 2, box.top + box.height / 2 - (inner + outer) / 2);
    }
  });
}

function place(text: Element, x: number, y: number): void {
  setAttribute(text, 'transform', `translate(${x.toFixed(1)} ${y.toFixed(1)})`);
}
