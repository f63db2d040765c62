import { descentOf } from '../../modes/descent/editions.ts';
import './descent.css';
import { dayOf } from '../../modes/descent/daily.ts';
import { progressOf } from '../../modes/descent/progress.ts';
import { isUsualDescent } from '../../modes/descent/result.ts';
import { captionWith } from '../hud/status.ts';
import type { Page } from '../page.ts';
import { deepest } from '../saves/progress.ts';
import { mountBetween } from './between.ts';
import { dailyDescent, dealDescent } from './deal.ts';
import { spellDepth } from './deepest.ts';
import { mountLight } from './light.ts';
import { mountResult } from './result.ts';

/** The ways into a Descent, and all that the page shows only there. */
export function mountDescent(page: Page): void {
  const { session } = page;
  const begin = (): void => page.go({ to: 'world', setup: dealDescent() });
  page.offers.push(
    {
      label: 'Descent',
      places: ['path'],
      step: 3,
      icon: 'descent',
      about: 'Fall through six tunnels before the light fails',
      note: () => (deepest.value.cleared > 0 ? `Best: ${spellDepth(deepest.value)}` : ''),
      take: begin,
    },
    {
      label: 'Daily Descent',
      places: ['play'],
      step: 0,
      icon: 'daily',
      note: () => dayOf(new Date()),
      take: () => page.go({ to: 'world', setup: dailyDescent() }),
    },
    {
      label: 'New Descent',
      places: ['ending'],
      step: 0,
      note: () => (session.run.setup.descent ? '' : null),
      take: begin,
    },
  );
  captionWith(page, () => {
    const { setup, log, world } = session.run;
    return setup.descent
      ? `Tunnel ${progressOf(setup, log, world.Tunnel.outcome).tunnel} of ${descentOf(setup).stages.length}`
      : null;
  });
  session.on('tick', () => {
    const { setup, log, world } = session.run;
    const { outcome, tick } = world.Tunnel;
    if (outcome !== 'octave' || session.kind !== 'scored' || !isUsualDescent(setup)) return;
    deepest.add({ cleared: progressOf(setup, log, outcome).cleared, ticks: tick });
  });
  mountLight(page);
  mountBetween(page);
  mountResult(page);
}
