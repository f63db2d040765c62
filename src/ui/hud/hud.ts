import './hud.css';
import './marks.css';
import type { Page } from '../page.ts';
import { mountInstrument } from './instrument.ts';
import { Intent } from './intent.ts';
import { mountIntentMarks } from './intent-marks.ts';
import { mountReading } from './reading.ts';
import { mountStatus } from './status.ts';
import { mountSwitches } from './switches.ts';
import { mountToolbar } from './toolbar.ts';
import { mountWorldMarks } from './world-marks.ts';

/** Every readout and control around the board. */
export function mountHud(page: Page): void {
  // First, so that it is fresh when the readouts ask for it.
  const intent = new Intent(page);
  mountStatus(page);
  mountSwitches(page);
  mountInstrument(page, intent);
  mountReading(page, intent);
  mountToolbar(page);
  mountWorldMarks(page);
  mountIntentMarks(page, intent);
  page.on('refresh', () => {
    const { kind, world, clock } = page.session;
    const now = { kind, clock, outcome: world.Tunnel.outcome };
    for (const [name, value] of Object.entries(now)) {
      if (document.body.dataset[name] !== value) document.body.dataset[name] = value;
    }
  });
}
