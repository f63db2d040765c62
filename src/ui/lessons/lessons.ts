import type { Page } from '../page.ts';

export function mountLessons(_page: Page): void {}

export function openLesson(page: Page, _name: string): void {
  page.say('The lessons are not built yet');
}
