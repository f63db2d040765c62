import type { Action } from '../../../components/action.ts';
import { type Preview, previewOf } from '../../insight/foresight.ts';
import type { Page } from '../page.ts';

/** The moves of `input.preview`, for the readouts. */
export class Intent {
  actions: readonly Action[] = [];
  preview: Preview | null = null;

  constructor(page: Page) {
    page.on('refresh', () => {
      const plan = page.input.preview;
      this.actions = plan?.actions ?? [];
      this.preview = plan && !plan.refusal ? previewOf(page.session.world, plan) : null;
    });
  }
}
