import { beginRun } from '../../game/run.ts';
import type { Setup } from '../../game/setup.ts';
import type { Page } from '../page.ts';

export interface Saves {
  /** Opens a world as a scored game. */
  enter(setup: Setup): void | Promise<void>;
  /** Opens the run in a `#run=` link. */
  openShared(packed: string): void | Promise<void>;
}

export function mountSaves(page: Page): Saves {
  return {
    enter: (setup) => page.session.open(beginRun(setup), { kind: 'scored' }),
    openShared: () => page.say('Shared runs are not built yet'),
  };
}
