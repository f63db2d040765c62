import '../layout.css';
import '../typeface.ts';
import './hud.css';
import './marks.css';
import { guardDoubleClicks } from '../dialog.ts';
import type { Page } from '../page.ts';
import { mountGoal } from './goal.ts';
import { mountInstrument } from './instrument.ts';
import { Intent } from './intent.ts';
import { mountIntentMarks } from './intent-marks.ts';
import { Outlook } from './outlook.ts';
import { mountReading } from './reading.ts';
import { mountStatus } from './status.ts';
import { mountSwitches } from './switches.ts';
import { mountToolbar } from './toolbar.ts';
import { mountWorldMarks } from './world-marks.ts';

/** Every readout and control around the board. */
export function mountHud(page: Page): void {
  // First, so that they are fresh when the readouts ask for them.
  const intent = new Intent(page);
  const outlook = new Outlook(page);
  mountGoal(page, outlook, mountStatus(page, outlook));
  guardDoubleClicks(page);
  mountSwitches(page);
  mountInstrument(page, intent, outlook);
  mountReading(page, intent);
  mountToolbar(page);
  mountWorldMarks(page, outlook);
  mountIntentMarks(page, intent);
  page.on('refresh', () => {
    const { kind, world, clock } = page.session;
    const now = { kind, clock, outcome: world.Tunnel.outcome };
    for (const [name, value] of Object.entries(now)) {
      if (document.body.dataset[name] !== value) document.body.dataset[name] = value;
    }
  });
}
