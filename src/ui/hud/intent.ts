import type { Action } from '../../../components/action.ts';
import { type Preview, previewOf } from '../../insight/foresight.ts';
import { isOver } from '../../run/run.ts';
import type { Page } from '../page.ts';

/** What would happen if the player let go, or clicked, now. Worked out once a refresh, for every readout. */
export class Intent {
  actions: readonly Action[] = [];
  preview: Preview | null = null;

  constructor(page: Page) {
    page.on('refresh', () => {
      const { input, session } = page;
      const { pending, offered } = input;
      const able = session.playable && !isOver(session.run);
      this.actions = !able ? [] : offered ? [offered] : pending ? input.plan(pending) : [];
      this.preview = this.actions.length > 0 ? previewOf(session.world, this.actions) : null;
    });
  }
}
