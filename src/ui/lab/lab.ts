import type { Page } from '../page.ts';

export function openLab(page: Page): void {
  page.say('The lab is not built yet');
}
