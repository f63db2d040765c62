import './lessons.css';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import { NOWHERE } from '../../../components/fixed-geometry.ts';
import { beginRun } from '../../run/run.ts';
import { dealWorld } from '../deal.ts';
import type { Page } from '../page.ts';
import { COURSE, slugOf } from './course.ts';
import { mountDevice } from './device.ts';
import { noteProgress, progress } from './progress.ts';
import { teach } from './teach.ts';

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
  const { session, stage, input } = page;
  session.open(beginRun(lesson.setup()), { kind: 'lesson' });
  session.setSpeed(1);
  stage.lock = null;
  input.set({ tool: 'weave', brush: null, cursor: NOWHERE });
  page.board.focus();
  teach(page, lesson, (index) => goToLesson(page, index));
}
