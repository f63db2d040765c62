import type { Page } from './page.ts';

/** Stops the clock at the moments that the player has asked not to miss. */
export function mountAlarms(page: Page): void {
  const { session, settings } = page;
  session.on('tick', () => {
    if (!session.playable || session.clock !== 'running') return;
    const { pauseOnStorm, pauseOnEye, pauseOnPeril } = settings.values;
    const { news, Tunnel } = session.world;
    const alarm =
      (pauseOnPeril && Tunnel.dissolving === 1 && 'dissolution has begun') ||
      (pauseOnStorm && news.some(({ kind }) => kind === 'storm') && 'a storm is born') ||
      (pauseOnEye && news.some(({ kind }) => kind === 'eye') && 'an eye has opened');
    if (!alarm) return;
    session.setClock('paused');
    page.say(`Paused: ${alarm}`);
  });
}
