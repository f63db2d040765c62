import { NOWHERE } from '../../../components/fixed-geometry.ts';
import { Link } from '../../../components/links.ts';
import { inward, outward } from '../../../components/topology.ts';
import { targetOf } from '../../../systems/moves/move.ts';
import { el, setAttribute, setText, svg } from '../dom.ts';
import type { Point } from '../input/input.ts';
import type { Page } from '../page.ts';
import { sightOf } from '../sight.ts';
import type { Intent } from './intent.ts';
import { circle, linkMark, polygon } from './paths.ts';
import { namePreview, REFUSALS } from './words.ts';

const REFUSAL_SECONDS = 1.6;
const MARKED_LINKS = [Link.Conductive, Link.Strained, Link.Moire];
/** The tag stands clear of the cell, and of a finger on it. */
const TAG_LIFT = 26;

/** The cursor, and on it what the next move would cost and do, or why it cannot be made. */
export function mountIntentMarks(page: Page, intent: Intent): void {
  const { session, stage, input } = page;
  const [stroke, ring, touching, halo, cursor] = ['stroke', 'ring', 'touching', 'halo', 'cursor'].map(
    (name) => svg('path', { class: name }),
  );
  const links = MARKED_LINKS.map((link) => svg('path', { class: 'link', 'data-link': link }));
  const tag = el('p', { class: 'tag', 'aria-hidden': 'true' });
  page.marks.append(svg('g', { class: 'intent' }, ring, stroke, touching, halo, cursor, ...links));
  page.board.append(tag);

  let refused = { why: '', seconds: 0 };
  session.on('refusal', (_, why) => {
    refused = { why: REFUSALS[why], seconds: REFUSAL_SECONDS };
    if (input.cursor === NOWHERE) page.say(refused.why);
  });
  /** The cell just played on. That it cannot be played on again is no news. */
  let played = NOWHERE;
  session.on('move', (action) => {
    refused.seconds = 0;
    played = targetOf(session.world, action);
  });

  function markLinks(near: Point | undefined): string {
    const { preview } = intent;
    const shown = preview?.action[0] === 'lens' ? null : preview?.links;
    const corners = preview && shown ? stage.outlineOf(targetOf(session.world, preview.action), near) : [];
    const marks = links.map((path, index) => {
      const sides = shown?.map((link, side) =>
        link === MARKED_LINKS[index] ? linkMark(link, corners[side], corners[(side + 1) % 4]) : '',
      );
      setAttribute(path, 'd', sides?.join('') ?? '');
      return path.getAttribute('d');
    });
    return marks.join('');
  }

  function markRing(): void {
    const action = intent.preview?.action;
    if (action?.[0] !== 'shove') {
      setAttribute(ring, 'd', '');
      return;
    }
    const { x, y } = stage.centre;
    const radii = Object.values(stage.ringOf(action[1]));
    setAttribute(ring, 'd', radii.map((radius) => circle(x, y, radius)).join(''));
  }

  function tagText(): string {
    const { preview, actions } = intent;
    if (refused.seconds > 0) return `✕ ${refused.why}`;
    // Resting on sound weave is no mistake.
    if (!preview || preview.refusal === 'woven' || (preview.refusal && played === input.cursor)) return '';
    const cost = preview.cost > 0 ? ` · costs ${preview.cost}` : '';
    if (!preview.refusal) return namePreview(session.world, preview, actions.length) + cost;
    return `✕ ${REFUSALS[preview.refusal]}${preview.refusal === 'thread' ? ` · needs ${preview.cost}` : ''}`;
  }

  page.on('frame', (seconds) => {
    refused.seconds -= seconds;
    if (played !== input.cursor) played = NOWHERE;
    const near = input.pointer ?? (input.cursor === NOWHERE ? undefined : sightOf(page, input.cursor));
    const outline = (cell: number): string => (cell === NOWHERE ? '' : polygon(stage.outlineOf(cell, near)));
    const here = outline(input.cursor);
    const text = here && tagText();
    setAttribute(cursor, 'd', here);
    // Sliding bands overlap two cells each, and only one of the two is the neighbour.
    const across = here ? [outward, inward].map((step) => outline(step(session.world, input.cursor))) : [];
    setAttribute(touching, 'd', across.join(''));
    setAttribute(halo, 'd', here + markLinks(near));
    setAttribute(
      stroke,
      'd',
      input.stroke ? intent.actions.map((action) => outline(targetOf(session.world, action))).join('') : '',
    );
    markRing();
    setText(tag, text);
    setAttribute(page.board, 'data-refused', text.startsWith('✕'));
    if (!text) return;
    const { x, y, width, height } = stage.spotOf(input.cursor, near);
    const lift = Math.max(width, height) / 2 + TAG_LIFT;
    tag.style.setProperty('--x', `${Math.round(x)}px`);
    tag.style.setProperty('--y', `${Math.round(y > 2 * lift ? y - lift : y + lift)}px`);
  });
}
