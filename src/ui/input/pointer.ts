import './marks.css';
import { mountForesight } from '../foresight/mount-foresight.ts';
import type { Page } from '../page.ts';
import { ifAllowed } from '../saves/storage.ts';
import { mountSurface } from './mount-surface.ts';
import { mountTag } from './tag.ts';
import { tunnelSurface } from './tunnel-surface.ts';

/** Mouse, pen and fingers on the tunnel, and all that shows what they are about to do. */
export function mountPointer(page: Page): void {
  const { session, stage, input } = page;
  if (ifAllowed(() => matchMedia('(pointer: coarse)').matches)) input.device = 'touch';
  mountForesight(page);
  mountSurface(page, tunnelSurface(page));
  mountTag(page);

  // What was locked or said in one game means nothing in the next. A seek or a rewind keeps its setup.
  let { setup } = session.run;
  session.on('leave', () => page.announce(''));
  session.on('fall', () => (stage.lock = null));
  session.on('open', () => {
    if (session.run.setup !== setup || session.kind === 'scored') stage.lock = null;
    ({ setup } = session.run);
  });
}
