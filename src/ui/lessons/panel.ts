import { dealWorld } from '../deal.ts';
import { button, el, setAttribute, setText } from '../dom.ts';
import type { Page } from '../page.ts';
import type { Attempt } from './attempt.ts';
import { COURSE } from './course.ts';
import type { Lesson } from './lesson.ts';
import { progress } from './progress.ts';

const VERDICT_MARKS = { open: '', won: '✓ ', lost: '✕ ' };

export interface LessonPanel {
  readonly element: HTMLElement;
  update(attempt: Attempt): void;
}

/** A lesson's name and goal, and the ways to the others. `go` takes a place in the course. */
export function lessonPanel(lesson: Lesson, go: (index: number) => void): LessonPanel {
  const index = COURSE.indexOf(lesson);
  const { done } = progress();
  const beads = COURSE.map(({ name }, each) =>
    button('', () => go(each), {
      title: name,
      'aria-label': done.includes(name) ? `${name}, done` : name,
      'aria-current': each === index && 'step',
      'data-done': done.includes(name),
    }),
  );
  const goal = el('p', { class: 'goal', role: 'status' });
  const element = el(
    'section',
    { class: 'panel lesson', 'aria-label': `Lesson ${index + 1} of ${COURSE.length}` },
    el('h2', {}, lesson.name),
    goal,
    el('nav', { 'aria-label': 'Lessons' }, ...beads),
    el(
      'div',
      { class: 'row' },
      button('retry', () => go(index)),
      button('skip', () => go(index + 1)),
    ),
  );
  return {
    element,
    update({ goal: [name, reached, needed], verdict }) {
      setText(goal, `${VERDICT_MARKS[verdict]}${name} ${Math.min(reached, needed)}/${needed}`);
      goal.style.setProperty('--fill', String(reached / needed));
      setAttribute(element, 'data-verdict', verdict);
    },
  };
}

/** After the last lesson. As a `score`, a gamepad can steer it. */
export function partingPanel(page: Page): HTMLElement {
  const deal = (voices: boolean): void =>
    page.go({ to: 'world', setup: dealWorld(page.session.run.setup, voices) });
  return el(
    'section',
    { class: 'panel score', 'aria-label': 'The lessons are over' },
    el('h2', {}, 'Octave'),
    el('p', {}, `lessons ${progress().done.length}/${COURSE.length}`),
    el(
      'div',
      { class: 'lesser' },
      button('Short game', () => deal(false), { class: 'first' }),
      button('New world', () => deal(true)),
      button('Help', () => page.ask('help')),
    ),
  );
}
