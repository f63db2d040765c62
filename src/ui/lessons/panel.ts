import { dealDescent } from '../descent/deal.ts';
import { button, el, setAttribute, setText } from '../dom.ts';
import { iconButton } from '../icons.ts';
import { linkTo } from '../link.ts';
import type { Page } from '../page.ts';
import { lessons } from '../saves/progress.ts';
import type { Attempt } from './attempt.ts';
import { COURSE } from './course.ts';
import type { Lesson } from './lesson.ts';

export interface LessonPanel {
  readonly element: HTMLElement;
  update(attempt: Attempt): void;
}

/** A lesson's reason and its goal, and the ways to the others. `go` takes a place in the course. */
export function lessonPanel(lesson: Lesson, go: (index: number) => void): LessonPanel {
  const index = COURSE.indexOf(lesson);
  const goal = el('p', { class: 'goal', role: 'status' });
  const element = el(
    'section',
    { class: 'panel lesson', 'aria-label': `Lesson ${index + 1} of ${COURSE.length}` },
    el('h2', {}, lesson.name, ' ', el('small', {}, `${index + 1} of ${COURSE.length}`)),
    el('p', { class: 'why' }, lesson.why),
    goal,
    el(
      'div',
      { class: 'row' },
      index > 0 && iconButton('back', 'Lesson before', () => go(index - 1)),
      iconButton('retry', 'Retry', () => go(index)),
      iconButton('next', 'Skip', () => go(index + 1)),
    ),
  );
  return {
    element,
    update({ progress: { text, share }, verdict }) {
      setText(goal, text);
      goal.style.setProperty('--fill', String(share));
      setAttribute(element, 'data-verdict', verdict);
    },
  };
}

/** After the last lesson. As a `score`, a gamepad can steer it. */
export function partingPanel(page: Page): HTMLElement {
  return el(
    'section',
    { class: 'panel score', 'aria-label': 'The lessons are over' },
    el('h2', {}, 'The Octave'),
    el(
      'p',
      {},
      `That is the whole game. You have done ${lessons.value.done.length} of ${COURSE.length} lessons.`,
    ),
    el(
      'div',
      { class: 'row' },
      button('Études', () => page.go(linkTo('etudes')), { class: 'first' }),
      button('Descent', () => page.go({ to: 'world', setup: dealDescent() })),
    ),
  );
}
