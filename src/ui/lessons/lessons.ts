import './lessons.css';
import { SHOVE_STEPS } from '../../../components/action.ts';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import { NOWHERE } from '../../../components/geometry.ts';
import { beginRun } from '../../engine/run/run.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { lessons } from '../saves/progress.ts';
import { COURSE, slugOf } from './course.ts';
import { teach } from './teach.ts';

/** The first step of a newcomer's path, until they are done or passed over. */
export function mountLessons(page: Page): void {
  const { session } = page;
  const done = (): boolean[] => COURSE.map(({ name }) => lessons.value.done.includes(name));
  page.offers.push({
    label: 'Lessons',
    places: ['path'],
    step: 1,
    icon: 'lessons',
    about: 'How to play, in a few minutes',
    done: () => lessons.value.over,
    note: () => `${done().filter(Boolean).length}/${COURSE.length}`,
    take: () => goToLesson(page, Math.max(0, done().indexOf(false))),
  });
  // A gamepad reaches the menu, but not the lesson's panel.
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
    if (session.kind === 'scored' && !lessons.value.over) lessons.add({ done: [], over: true });
  });
}

function indexOfLesson(name: string): number {
  return COURSE.map(slugOf).indexOf(name.toLowerCase());
}

/** Past the last lesson are the études. */
function goToLesson(page: Page, index: number): void {
  if (index >= COURSE.length) lessons.add({ done: [], over: true });
  page.go(index < COURSE.length ? { to: 'lesson', name: slugOf(COURSE[index]) } : linkTo('etudes'));
}

export function openLesson(page: Page, name: string): void {
  const lesson = COURSE[indexOfLesson(name)];
  if (!lesson) {
    throw new BadInput(
      `link: there is no lesson ${quoted(name)}; there are: ${COURSE.map(slugOf).join(', ')}`,
    );
  }
  page.session.open(beginRun(lesson.setup()), { kind: 'lesson' });
  page.input.set({ tool: 'weave', brush: null, strength: SHOVE_STEPS, cursor: NOWHERE });
  page.board.focus();
  teach(page, lesson, (index) => goToLesson(page, index));
}
