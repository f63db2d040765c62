import { perBand } from '../../../components/geometry.ts';
import type { Advice } from '../../players/hints/advice.ts';
import { setAttribute, setText, svg } from '../dom.ts';
import { outlinesAlong } from '../input/surface.ts';
import type { Page } from '../page.ts';
import { rimOf } from './dashes.ts';
import { arrowsOf } from './spin-arrows.ts';
import { labelBand } from './words.ts';

/** A label needs a ring this wide. */
const LABEL_PIXELS = 12;

/** Signs on the tunnel: each band's number, quirks and spin, and the cells that the goal line speaks of. */
export function mountWorldMarks(page: Page, advised: () => Advice): void {
  const { session, stage } = page;
  const labels = svg('g', { class: 'band' });
  const arrows = svg('g', { class: 'band spin' });
  const target = svg('path', { class: 'advised' });
  page.marks.append(svg('g', { class: 'world signs' }, target, labels, arrows));

  page.on('refresh', () => {
    const { world } = session;
    if (labels.childElementCount !== world.shape.bands)
      for (const marks of [labels, arrows]) marks.replaceChildren(...perBand(world, () => svg('text')));
    for (const [band, label] of [...labels.children].entries()) setText(label, labelBand(world, band));
    for (const [band, count] of arrowsOf(world).entries()) showArrows(arrows.children[band], count);
  });

  page.on('frame', () => {
    const { shape } = session.world;
    // A new world comes before the refresh that follows it.
    if (labels.childElementCount !== shape.bands) return;
    const [tunnel] = page.input.surfaces;
    setAttribute(target, 'd', rimOf(outlinesAlong(tunnel, advised().cells)));
    for (const [band, label] of [...labels.children].entries()) {
      const { x, y, inner, outer } = stage.ringOf(band);
      for (const mark of [label, arrows.children[band]]) {
        setAttribute(mark, 'transform', `translate(${x.toFixed(1)} ${(y - (inner + outer) / 2).toFixed(1)})`);
        setAttribute(mark, 'display', outer - inner < LABEL_PIXELS ? 'none' : 'inline');
      }
    }
  });
}

/** Labels stand at the top of their rings, where clockwise is to the right. */
function showArrows(mark: Element, count: number): void {
  const clockwise = count > 0;
  setText(mark, (clockwise ? '›' : '‹').repeat(Math.abs(count)));
  setAttribute(mark, 'class', clockwise ? 'on' : 'back');
  setAttribute(mark, 'x', clockwise ? '0.9em' : '-0.9em');
}
