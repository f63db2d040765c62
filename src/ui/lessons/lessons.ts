import './lessons.css';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import { beside, NOWHERE } from '../../../components/geometry.ts';
import { beginRun } from '../../game/run.ts';
import { dealWorld } from '../deal.ts';
import { topDialog } from '../dialog.ts';
import { setAttribute, svg } from '../dom.ts';
import { CONTROLS, keyName, keyOf } from '../hands/controls.ts';
import type { Page } from '../page.ts';
import { Attempt } from './attempt.ts';
import { COURSE } from './course.ts';
import { lastDevice, mountDevice } from './device.ts';
import { Ghost } from './ghost.ts';
import type { Cue, Lesson } from './lesson.ts';
import { nextControl } from './next-control.ts';
import { lessonPanel, partingPanel } from './panel.ts';
import { noteProgress, progress } from './progress.ts';
import { Sight } from './sight.ts';
import { centreOf, zoomBetween, zoomOf } from './view.ts';

/** In seconds: to take in a new board, to enjoy a win, to see what went wrong, and to fall through the ending. */
const PAUSES = { open: 1.6, won: 2.4, lost: 1.4, ending: 4 };
/** A screen that is taller than wide has smaller cells, and room above the mouth. */
const PORTRAIT_ZOOM = 0.8;
const LAUREL_RINGS = 3;

/** Offers the lessons: before all else until they are done or passed over, and then among the ways to play. */
export function mountLessons(page: Page): void {
  const { session } = page;
  mountDevice(page);
  const undone = (): number => COURSE.findIndex(({ name }) => !progress().done.includes(name));
  for (const place of ['first', 'play'] as const) {
    page.offers.push({
      label: 'Lessons',
      places: [place],
      note() {
        const { done, over } = progress();
        if (over === (place === 'first') || session.kind === 'lesson') return null;
        return `${COURSE.filter(({ name }) => done.includes(name)).length}/${COURSE.length}`;
      },
      take: () => goToLesson(page, Math.max(0, undone())),
    });
  }
  // A gamepad reaches the menu, but not the dock.
  for (const [label, step] of [
    ['Retry lesson', 0],
    ['Skip lesson', 1],
  ] as const) {
    page.offers.push({
      label,
      places: ['run'],
      note: () => (session.kind === 'lesson' ? '' : null),
      take: () => goToLesson(page, indexOfLesson(document.body.dataset.lesson ?? '') + step),
    });
  }
  session.on('move', () => {
    if (session.kind === 'scored' && !progress().over) noteProgress({ over: true });
  });
}

function slugOf({ name }: Lesson): string {
  return name.toLowerCase();
}

function indexOfLesson(name: string): number {
  return COURSE.map(slugOf).indexOf(name.toLowerCase());
}

/** Past the last lesson is a real world. */
function goToLesson(page: Page, index: number): void {
  if (index < COURSE.length) {
    page.go({ to: 'lesson', name: slugOf(COURSE[index]) });
    return;
  }
  noteProgress({ over: true });
  page.go({ to: 'world', setup: dealWorld(page.session.run.setup) });
}

export function openLesson(page: Page, name: string): void {
  const lesson = COURSE[indexOfLesson(name)];
  if (!lesson) {
    throw new BadInput(
      `link: there is no lesson ${quoted(name)}; there are: ${COURSE.map(slugOf).join(', ')}`,
    );
  }
  const { session, stage, hands } = page;
  session.open(beginRun(lesson.setup()), { kind: 'lesson' });
  session.setSpeed(1);
  stage.lock = null;
  if (lesson.zoom !== undefined) {
    stage.zoomBy(zoomBetween(zoomOf(page), lesson.zoom + (innerHeight > innerWidth ? PORTRAIT_ZOOM : 0)));
  }
  hands.set({ tool: 'weave', brush: null, cursor: NOWHERE });
  page.board.focus();
  teach(page, lesson);
}

/** Runs the lesson that has just been opened, until the session leaves it. */
function teach(page: Page, lesson: Lesson): void {
  const { session } = page;
  const index = COURSE.indexOf(lesson);
  const last = index === COURSE.length - 1;
  const attempt = new Attempt(lesson, session.world, page.hands);
  const panel = lessonPanel(lesson, (to) => goToLesson(page, to));
  const parting = partingPanel(
    () => goToLesson(page, COURSE.length),
    () => page.ask('menu'),
  );
  const [sight, ghost] = [new Sight(page), new Ghost(page)];
  const marks = svg('g', {}, sight.element, ghost.element);
  document.body.dataset.lesson = slugOf(lesson);
  page.dock.append(panel.element);
  page.marks.append(marks);

  let { verdict } = attempt;
  /** Since the lesson opened, or since its verdict. */
  let age = 0;
  let zoom = zoomOf(page);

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
    } else if (verdict === 'lost' || !last) goToLesson(page, verdict === 'won' ? index + 1 : index);
    else if (age > PAUSES.ending && !parting.isConnected) {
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
    guideCursor(page, attempt),
    page.on('frame', (seconds) => {
      const before = zoom;
      zoom = zoomOf(page);
      attempt.dive(zoomBetween(before, zoom));
      judged();
      panel.update(attempt);
      sight.show(attempt.cue);
      ghost.show(attempt.cue.gesture, seconds);
      setAttribute(page.board, 'data-hushed', !page.hands.stroke && !isPlainClick(attempt.cue));
      if (topDialog()) return;
      age += seconds;
      if (age > PAUSES[verdict]) moveOn();
    }),
    session.on('leave', () => {
      for (const stop of stops) stop();
      sight.show({});
      if (page.dock.contains(document.activeElement)) page.board.focus();
      for (const made of [marks, panel.element, parting]) made.remove();
      page.board.removeAttribute('data-hushed');
      delete document.body.dataset.lesson;
    }),
  ];
}

/** The cursor's tag tells what a plain click would do, which misleads when the ghost asks for anything else. */
function isPlainClick({ gesture }: Cue): boolean {
  return typeof gesture === 'object' && (gesture.tool === 'weave' || gesture.tool === 'comb');
}

/** For keys and gamepads: starts the cursor a short walk from the gesture, and speaks what the ghost shows. */
function guideCursor(page: Page, attempt: Attempt): () => void {
  const { hands, settings } = page;
  let spoken = '';
  return page.on('frame', () => {
    const { gesture } = attempt.cue;
    const device = lastDevice();
    if (!gesture || device === 'mouse' || device === 'touch') return;
    if (gesture !== 'dive' && hands.cursor === NOWHERE) {
      hands.set({ cursor: beside(gesture.cells[0], -2), pointer: undefined });
    }
    const control = nextControl(gesture, hands.cursor, device === 'pad');
    if (control === spoken) return;
    spoken = control;
    const { label, pad } = CONTROLS[control];
    page.announce(`${label}: ${device === 'pad' ? pad : keyName(keyOf(settings.values, control))}`);
  });
}

/** Rings of gold that spread from the throat. */
function laurel(page: Page): SVGElement {
  const { x, y } = centreOf(page);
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
