import type { Page } from '../page.ts';

export function openHelp(page: Page): void {
  page.say('The help page is not built yet');
}
