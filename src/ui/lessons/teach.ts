import { beside, NOWHERE } from '../../../components/fixed-geometry.ts';
import { setAttribute, svg, topDialog } from '../dom.ts';
import { CONTROLS, keyName, keyOf } from '../input/controls.ts';
import type { Input } from '../input/input.ts';
import type { Page } from '../page.ts';
import { Attempt } from './attempt.ts';
import { COURSE, slugOf } from './course.ts';
import { lastDevice } from './device.ts';
import { Ghost } from './ghost.ts';
import type { Cue, Lesson } from './lesson.ts';
import { nextControl } from './next-control.ts';
import { lessonPanel, partingPanel } from './panel.ts';
import { noteProgress, progress } from './progress.ts';
import { Spotlight } from './spotlight.ts';
import { frameBand, zoomBetween, zoomOf } from './view.ts';

/** In seconds: to take in a new board, to enjoy a win, to see what went wrong, and to fall through the ending. */
const PAUSES = { open: 1.6, won: 2.4, lost: 1.4, ending: 4 };
const LAUREL_RINGS = 3;

/** Runs the lesson that has just been opened, until the session leaves it. `go` takes a place in the course. */
export function teach(page: Page, lesson: Lesson, go: (index: number) => void): void {
  const { session } = page;
  const index = COURSE.indexOf(lesson);
  const last = index === COURSE.length - 1;
  const attempt = new Attempt(lesson, session.world, page.input);
  const panel = lessonPanel(lesson, go);
  let parting: HTMLElement | undefined;
  const [spotlight, ghost] = [new Spotlight(page), new Ghost(page)];
  const marks = svg('g', {}, spotlight.element, ghost.element);
  document.body.dataset.lesson = slugOf(lesson);
  page.dock.append(panel.element);
  page.marks.append(marks);

  let { verdict } = attempt;
  /** Since the lesson opened, or since its verdict. */
  let age = 0;

  function judged(): void {
    if (attempt.verdict === verdict) return;
    verdict = attempt.verdict;
    age = 0;
    if (verdict !== 'won') return;
    const { done, over } = progress();
    noteProgress({ done: [...new Set([...done, lesson.name])], over: over || last });
    if (!last) marks.append(laurel(page));
  }

  function moveOn(): void {
    if (verdict === 'open') {
      if (!attempt.waits) session.wake();
    } else if (verdict === 'lost' || !last) go(verdict === 'won' ? index + 1 : index);
    else if (age > PAUSES.ending && !parting) {
      parting = partingPanel(page);
      panel.element.replaceWith(parting);
      parting.querySelector('button')?.focus();
    }
  }

  const stops = [
    session.on('news', (news, seconds) => {
      const waited = attempt.waits;
      attempt.notice(news);
      judged();
      // A player who starts the clock against a standing cue is left to it.
      if (attempt.waits && session.clock === 'running' && !(waited && seconds > 0))
        session.setClock('waiting');
    }),
    mindCamera(page, lesson, attempt),
    guideCursor(page, attempt),
    page.on('frame', (seconds) => {
      judged();
      panel.update(attempt);
      spotlight.show(attempt.cue);
      ghost.show(attempt.cue.gesture, seconds);
      setAttribute(page.board, 'data-hushed', !isTagApt(page.input, attempt.cue));
      if (topDialog()) return;
      age += seconds;
      if (age > PAUSES[verdict]) moveOn();
    }),
    session.on('leave', () => {
      for (const stop of stops) stop();
      spotlight.show({});
      if (page.dock.contains(document.activeElement)) page.board.focus();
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
  return (gesture.tool === 'weave' || gesture.tool === 'comb') && gesture.cells.includes(cursor);
}

/** Counts the player's dive, and moves to the lesson's view as soon as any earlier zoom has come to rest. */
function mindCamera(page: Page, { view }: Lesson, attempt: Attempt): () => void {
  let zoom = zoomOf(page);
  let framed = false;
  return page.on('frame', (seconds) => {
    const before = zoom;
    zoom = zoomOf(page);
    attempt.dive(zoomBetween(before, zoom));
    if (framed || !view || zoom !== before || seconds === 0) return;
    framed = true;
    frameBand(page, ...view);
  });
}

/** For keys and gamepads: starts the cursor a short walk from the gesture, and speaks what the ghost shows. */
function guideCursor(page: Page, attempt: Attempt): () => void {
  const { input, settings } = page;
  let spoken = '';
  return page.on('frame', () => {
    const { gesture } = attempt.cue;
    const device = lastDevice();
    if (!gesture || device === 'mouse' || device === 'touch') return;
    if (gesture !== 'dive' && input.cursor === NOWHERE) {
      input.set({ cursor: beside(gesture.cells[0], -2), pointer: undefined });
    }
    const control = nextControl(gesture, input.cursor, device === 'pad');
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
