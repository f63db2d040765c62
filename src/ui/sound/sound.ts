import type { Page } from '../page.ts';

export function mountSound(_page: Page): void {}
