import '../layout.css';
import '../typeface.ts';
import './hud.css';
import './marks.css';
import { guardDoubleClicks } from '../dialog.ts';
import { setAttribute } from '../dom.ts';
import { mountLoom } from '../loom/loom.ts';
import type { Page } from '../page.ts';
import { mountGoal } from './goal.ts';
import { mountInstrument } from './instrument.ts';
import { Outlook } from './outlook.ts';
import { mountReading } from './reading.ts';
import { mountStatus } from './status.ts';
import { mountSwitches } from './switches.ts';
import { mountToolbar } from './toolbar.ts';
import { mountWorldMarks } from './world-marks.ts';

/** Every readout and control around the board. */
export function mountHud(page: Page): void {
  // First, so that it is fresh when the readouts ask for it.
  const outlook = new Outlook(page);
  const advised = mountGoal(page, mountStatus(page, outlook));
  mountSwitches(page);
  mountInstrument(page, outlook);
  mountReading(page);
  mountToolbar(page, advised);
  mountWorldMarks(page, advised);
  mountLoom(page, outlook, advised);
  guardDoubleClicks(page);
  page.on('refresh', () => {
    const { kind, world, clock } = page.session;
    const now = { kind, clock, outcome: world.Tunnel.outcome };
    for (const [name, value] of Object.entries(now)) setAttribute(document.body, `data-${name}`, value);
  });
}
