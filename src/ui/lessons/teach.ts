import { beside, NOWHERE, wrap } from '../../../components/geometry.ts';
import { setAttribute, svg, topDialog } from '../dom.ts';
import { guideWith } from '../hud/goal.ts';
import { CONTROLS, keyName, keyOf } from '../input/controls.ts';
import type { Input } from '../input/input.ts';
import type { Page } from '../page.ts';
import { lessons } from '../saves/progress.ts';
import { Attempt } from './attempt.ts';
import { COURSE, slugOf } from './course.ts';
import { Ghost } from './ghost.ts';
import type { Cue, Lesson } from './lesson.ts';
import { nextControl } from './next-control.ts';
import { lessonPanel, partingPanel } from './panel.ts';
import { outlineRows } from './view.ts';

/** In seconds: to read a new lesson, to enjoy a win, to read what went wrong, and to fall through the ending. */
const PAUSES = { open: 3, won: 2.4, lost: 4, ending: 4 };
const LAUREL_RINGS = 3;

/** Runs the lesson that has just been opened, until the session leaves it. `go` takes a place in the course. */
export function teach(page: Page, lesson: Lesson, go: (index: number) => void): void {
  const { session } = page;
  const index = COURSE.indexOf(lesson);
  const last = index === COURSE.length - 1;
  const attempt = new Attempt(lesson, session.run, page.input);
  const panel = lessonPanel(lesson, go);
  let parting: HTMLElement | undefined;
  const [sight, ghost] = [svg('path', { class: 'sight' }), new Ghost(page)];
  // Over the toolbar too, since the ghost may have to press it.
  const marks = svg('svg', { class: 'teaching', 'aria-hidden': 'true' }, sight, ghost.element);
  document.body.dataset.lesson = slugOf(lesson);
  page.status.append(panel.element);
  page.game.append(marks);

  let { verdict } = attempt;
  /** Since the lesson opened, or since its verdict. */
  let age = 0;

  function judged(): void {
    if (attempt.verdict === verdict) return;
    verdict = attempt.verdict;
    age = 0;
    page.input.set({});
    if (verdict === 'lost') session.setClock('paused');
    if (verdict !== 'won') return;
    lessons.add({ done: [lesson.name], over: last });
    if (!last) marks.append(laurel(page));
  }

  function moveOn(): void {
    if (verdict === 'open') {
      if (!attempt.waits) session.wake();
    } else if (verdict === 'lost' || !last) go(verdict === 'won' ? index + 1 : index);
    else if (age > PAUSES.ending && !parting) {
      parting = partingPanel(page);
      page.game.append(parting);
      parting.querySelector('button')?.focus();
    }
  }

  const stops = [
    session.on('news', (_, seconds) => {
      const waited = attempt.waits;
      attempt.judge();
      judged();
      // A player who starts the clock against a standing cue is left to it.
      if (attempt.waits && session.clock === 'running' && !(waited && seconds > 0))
        session.setClock('waiting');
    }),
    guideWith(page, () => (last && attempt.verdict === 'won' ? null : attempt.cue.say)),
    mindCamera(page, lesson, attempt),
    guideCursor(page, attempt),
    page.on('frame', (seconds) => {
      judged();
      panel.update(attempt);
      setAttribute(sight, 'd', outlineRows(page, attempt.cue.sight ?? []));
      ghost.show(attempt.cue.gesture, seconds);
      setAttribute(page.board, 'data-hushed', !isTagApt(page.input, attempt.cue));
      if (topDialog()) return;
      age += seconds;
      if (age > PAUSES[verdict]) moveOn();
    }),
    session.on('leave', () => {
      for (const stop of stops) stop();
      if ([panel.element, parting].some((made) => made?.contains(document.activeElement))) page.board.focus();
      for (const made of [marks, panel.element, parting]) made?.remove();
      page.board.removeAttribute('data-hushed');
      delete document.body.dataset.lesson;
    }),
  ];
}

/** The cursor's tag tells what a plain click would do, which misleads unless that is just what the ghost asks for. */
function isTagApt({ stroke, cursor }: Input, { gesture }: Cue): boolean {
  if (stroke) return true;
  if (typeof gesture !== 'object') return false;
  return gesture.tool === 'weave' && gesture.cells.includes(cursor);
}

/** Counts the player's dive, and moves to the lesson's view as soon as any earlier zoom has come to rest. */
function mindCamera(page: Page, { view }: Lesson, attempt: Attempt): () => void {
  const { stage, session } = page;
  const lap = session.world.shape.bands;
  const shorterWay = (from: number, to: number): number => wrap(to - from + lap / 2, lap) - lap / 2;
  let { zoom } = stage;
  let framed = false;
  return page.on('frame', (seconds) => {
    const before = zoom;
    ({ zoom } = stage);
    attempt.dive(shorterWay(before, zoom));
    if (framed || !view || zoom !== before || seconds === 0) return;
    framed = true;
    stage.zoomBy(shorterWay(zoom, view[0] - view[1]));
  });
}

/** For keys and gamepads: starts the cursor a short walk from the gesture, sets a shove's strength, and speaks what the ghost shows. */
function guideCursor(page: Page, attempt: Attempt): () => void {
  const { input, settings, session } = page;
  let spoken = '';
  return page.on('frame', () => {
    const { gesture } = attempt.cue;
    const { device } = input;
    if (!gesture || device === 'mouse' || device === 'touch') return;
    if (gesture !== 'dive' && input.cursor === NOWHERE) {
      input.set({ cursor: beside(session.world, gesture.cells[0], -2), pointer: undefined });
    }
    if (gesture !== 'dive' && gesture.strength && gesture.strength !== input.strength)
      input.set({ strength: gesture.strength });
    const control = nextControl(session.world, gesture, input.cursor, device === 'pad');
    if (control === spoken) return;
    spoken = control;
    const { label, pad } = CONTROLS[control];
    page.announce(`${label}: ${device === 'pad' ? pad : keyName(keyOf(settings.values, control))}`);
  });
}

/** Rings of gold that spread from the throat. */
function laurel(page: Page): SVGElement {
  const { x, y } = page.stage.centre;
  const rings = Array.from({ length: LAUREL_RINGS }, (_, ring) =>
    svg('circle', { style: `--ring: ${ring}` }),
  );
  const calm = page.settings.values.calm;
  return svg(
    'g',
    { class: calm ? 'laurel calm' : 'laurel', transform: `translate(${x} ${y})` },
    ...rings,
    svg('circle', { class: 'seal', r: 34 }),
    svg('path', { d: 'M-15 1l10 11 21 -23' }),
  );
}
