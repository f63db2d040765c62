import { bandOf, columnsFrom, NOWHERE } from '../../../components/geometry.ts';
import { inward, outward } from '../../../components/topology.ts';
import type { World } from '../../../components/world.ts';
import { HORIZON, type Omen, type OmenKind } from '../../players/insight/foresight.ts';
import { setAttribute, setText, svg } from '../dom.ts';
import type { Surface } from '../input/surface.ts';
import type { Page } from '../page.ts';
import { headlineOf } from './headline.ts';

/** Each kind has a shape, so that none depends on its colour. They are drawn about the origin, 12 pixels across. */
const GLYPHS: Record<OmenKind, string> = {
  fed: 'M0-5C2-2 3.5 0 3.5 2a3.5 3.5 0 0 1-7 0C-3.5 0-2-2 0-5Z',
  settled: 'M-3.5-3.5h7v7h-7Z',
  bitten: 'M-5-4.5h10L0 5.5Z',
  unravelled: 'M-4-4l8 8M4-4l-8 8',
  snap: 'M2-6L-3 1H3L-2 6',
  slip: 'M5-2.5H-5l3-3M-5 2.5H5l-3 3',
  eye: 'M-6 0Q0-6.5 6 0Q0 6.5-6 0ZM0-.5v1',
  storm: 'M0 0a1.5 1.5 0 0 1 3 0a3.2 3.2 0 0 1-6.4 0a5 5 0 0 1 8.4-3.6',
  spent: 'M-4-5.5h8L-4 5.5h8Z',
};
const GENTLE: readonly OmenKind[] = ['fed', 'settled'];
/** The most harms that the quiet setting marks at once. */
const QUIET_HARMS = 6;
const ECHO_COLUMNS = 2;
/** Pixels of cell that a mark is drawn for; on a smaller one it shrinks, down to this share. */
const FIT = { pixels: 26, least: 0.7 };

interface Mark {
  readonly cell: number;
  readonly element: SVGElement;
}

/** Marks on one surface: where rain will land, what is counting down, and the cell that the foresight line names. */
export function mountOmenMarks(page: Page, surface: Surface): void {
  const { session, input, settings } = page;
  const layer = svg('g', { class: 'omens' });
  const ring = svg('circle', { class: 'culprit' });
  surface.marks.append(layer, ring);
  let marks: Mark[] = [];
  let drawn = '';
  let culprit = NOWHERE;

  page.on('refresh', () => {
    const { foresight } = settings.values;
    const omens = foresight === 'off' ? [] : input.forecast.omens;
    const steering = input.followed?.actions[0]?.[0] === 'shove' && input.followed.deed !== 'blink';
    const counted = steering || foresight === 'all';
    const coming = omens.filter(({ wait }) => wait > session.ahead);
    const shown = worthMarking(session.world, coming, foresight === 'all', steering);
    const headline = headlineOf(page);
    culprit = headline?.cell ?? NOWHERE;
    setAttribute(ring, 'data-tone', headline?.tone ?? '');

    const key = JSON.stringify([shown, counted, session.ahead]);
    if (key === drawn) return;
    drawn = key;
    marks = shown.map((omen) => ({
      cell: omen.cell,
      element: markOf(omen, omen.wait - session.ahead, counted),
    }));
    layer.replaceChildren(...marks.map(({ element }) => element).reverse());
  });

  page.on('frame', () => {
    const shown = surface.shown();
    setAttribute(layer, 'display', shown ? 'inline' : 'none');
    setAttribute(ring, 'display', shown && culprit !== NOWHERE ? 'inline' : 'none');
    if (!shown) return;
    for (const { cell, element } of marks) {
      const { x, y, width, height } = surface.spotOf(cell);
      const scale = Math.max(FIT.least, Math.min(1, Math.min(width, height) / FIT.pixels));
      setAttribute(element, 'transform', `translate(${x.toFixed(1)} ${y.toFixed(1)})`);
      setAttribute(element.children[0], 'transform', `scale(${scale.toFixed(2)})`);
    }
    if (culprit === NOWHERE) return;
    const { x, y, width, height } = surface.spotOf(culprit);
    setAttribute(ring, 'transform', `translate(${x.toFixed(1)} ${y.toFixed(1)})`);
    setAttribute(ring, 'r', Math.round(Math.max(18, 0.85 * Math.max(width, height))));
  });
}

/** One omen to a cell, harm before rain. A shove is about where the rain falls, so it shows every landing. */
function worthMarking(world: World, omens: readonly Omen[], all: boolean, steering: boolean): Omen[] {
  const harms: Omen[] = [];
  for (const omen of omens.filter(({ kind }) => !GENTLE.includes(kind))) {
    // One trouble breeds more beside it, and only the first needs an answer.
    const echoes = harms.some(({ kind, cell }) => kind === omen.kind && isNear(world, cell, omen.cell));
    if (all || (harms.length < QUIET_HARMS && !echoes && (omen.own || omen.kind === 'storm')))
      harms.push(omen);
  }
  const rain = omens.filter(
    ({ kind, own }) => GENTLE.includes(kind) && (all || own || (steering && kind === 'fed')),
  );
  return [...harms, ...rain].filter(
    (omen, index, list) => list.findIndex(({ cell }) => cell === omen.cell) === index,
  );
}

function isNear(world: World, a: number, b: number): boolean {
  return [outward(world, a), a, inward(world, a)].some(
    (abreast) =>
      bandOf(world, abreast) === bandOf(world, b) && Math.abs(columnsFrom(world, abreast, b)) <= ECHO_COLUMNS,
  );
}

function markOf({ kind, own }: Omen, wait: number, counted: boolean): SVGElement {
  const gentle = GENTLE.includes(kind);
  const count = svg('text', { x: gentle ? 9 : 13, y: gentle ? -7 : -9 });
  setText(count, gentle && !counted ? '' : wait);
  return svg(
    'g',
    {
      class: 'omen',
      'data-omen': kind,
      'data-own': String(own),
      style: `--near: ${1 - (wait - 1) / HORIZON}`,
    },
    svg('g', {}, !gentle && svg('circle', { r: 10 }), svg('path', { d: GLYPHS[kind] })),
    count,
  );
}
