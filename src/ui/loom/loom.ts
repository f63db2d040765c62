import './loom.css';
import { wrap } from '../../../components/geometry.ts';
import { targetOf } from '../../../systems/moves/move.ts';
import { middleOf } from '../../modes/puzzle/middle.ts';
import type { Advice } from '../../players/hints/advice.ts';
import { el, setAttribute, setText, svg } from '../dom.ts';
import { rimOf } from '../hud/dashes.ts';
import type { Outlook } from '../hud/outlook.ts';
import { labelBand } from '../hud/words.ts';
import { mountSurface } from '../input/mount-surface.ts';
import type { Page } from '../page.ts';
import { Pan } from './pan.ts';
import { mountRuler } from './ruler.ts';
import { viewOf } from './view.ts';

/** Columns of panning for a pixel, a line and a page of scrolling. */
const COLUMNS_PER_UNIT = [1 / 40, 1, 8];

/** Pixels above or below the loom, from where its first row or its last is the nearer whatever the column. */
const FAR = 100_000;

/** The tunnel unrolled, with bands as rows. The seam's band is both the first row and the last, a twist apart. */
export function mountLoom(page: Page, outlook: Outlook, advised: () => Advice): void {
  const { session, stage } = page;
  const canvas = el('canvas', { class: 'sheet' });
  const names = el('ol', { 'aria-hidden': 'true' });
  const target = svg('path', { class: 'advised' });
  const marks = svg('svg', { class: 'marks', 'aria-hidden': 'true' }, svg('g', { class: 'signs' }, target));
  const element = el('div', { id: 'loom', role: 'group', 'aria-label': 'The loom' }, names, canvas, marks);
  page.board.append(element);

  const sheet = stage.unroll(canvas);
  const pan = new Pan(sheet, session);
  const drawRuler = mountRuler(page, element, pan);
  const shown = (): boolean => document.body.dataset.view !== 'tunnel';

  mountSurface(page, {
    element: canvas,
    marks,
    shown,
    measure: () => pan.fit(),
    cellAt: ({ x, y }) => sheet.cellAt(x, y),
    spotOf: (cell, near) => sheet.spotOf(cell, near),
    outlineOf: (cell, near) => sheet.outlineOf(cell, near),
    columnsBetween: (from, to) => (to.x - from.x) / pan.cellWidth,
    reveal: (cell) => pan.reveal(cell),
    twoFingers: ([a, b], [c, d]) => pan.by((a.x + b.x - c.x - d.x) / 2 / pan.cellWidth),
  });
  element.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      event.stopPropagation();
      pan.by((event.deltaX + event.deltaY) * COLUMNS_PER_UNIT[event.deltaMode]);
    },
    { passive: false },
  );

  let centred = false;
  let subject = '';
  session.on('fall', () => (centred = false));
  session.on('open', () => {
    const { kind, run } = session;
    // An étude is opened again at every rewind, and the editor at every stroke.
    const opened =
      { etude: `étude ${run.setup.board?.puzzle?.title}`, editor: 'editor' }[kind as string] ?? '';
    centred &&= opened !== '' && opened === subject;
    subject = opened;
  });
  addEventListener('resize', showView);
  page.on('refresh', () => {
    showView();
    const { world } = session;
    const { bands } = world.shape;
    if (names.childElementCount !== bands + 1)
      names.replaceChildren(...Array.from({ length: bands + 1 }, () => el('li')));
    for (const [row, name] of [...names.children].entries()) {
      const band = wrap(row - 1, bands);
      setText(name, labelBand(world, band));
      name.classList.toggle('sings', outlook.survey?.sings[band] ?? false);
    }
  });

  function showView(): void {
    const rows = String(session.world.shape.bands + 1);
    setAttribute(document.body, 'data-view', viewOf(page));
    if (document.body.style.getPropertyValue('--rows') !== rows)
      document.body.style.setProperty('--rows', rows);
  }

  // The view goes after the dashes only for a player whose last move was on them.
  let following = false;
  let marked = '';
  session.on('move', (action) => {
    if (action[0] !== 'shove' && action[0] !== 'pick')
      following = advised().cells.includes(targetOf(session.world, action));
  });

  page.on('frame', (seconds) => {
    if (!shown()) return;
    pan.fit();
    const { cells } = advised();
    if (!centred) pan.centreOn(cells.at(cells.length >> 1) ?? middleOf(session.world));
    centred = true;
    if (following && !page.input.stroke && String(cells) !== marked) pan.glideTo(cells);
    marked = String(cells);
    if (!page.input.stroke) pan.glide(stage.look.calm ? Infinity : seconds);
    sheet.draw();
    drawRuler(cells);
    const { left, top, right, bottom } = sheet.box;
    marks.style.clipPath = `rect(${top}px ${right}px ${bottom}px ${left}px)`;
    // The seam's band shows twice, and is marked in both places.
    const rims = [top - FAR, bottom + FAR].map((y) =>
      rimOf(cells.map((cell) => sheet.outlineOf(cell, { x: (left + right) / 2, y }))),
    );
    setAttribute(target, 'd', [...new Set(rims)].join(''));
  });
}
