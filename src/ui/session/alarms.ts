import { announce, say } from '../browser/messages.ts';
import { settings } from '../browser/settings.ts';
import type { Session } from './session.ts';

/** Speaks the moments that matter, and stops the clock at those that the player has asked not to miss. */
export function watchForAlarms(session: Session): () => void {
  return session.events.on('tick', () => {
    const { news, Tunnel, rules } = session.world;
    if (Tunnel.dissolving === 1) announce(`Dissolution in ${rules.dissolutionTicks - 1} ticks`);
    if (Tunnel.held === 1) announce('The helix is closed');
    const { pauseOnStorm, pauseOnEye, pauseOnPeril } = settings.value;
    const alarm =
      (pauseOnPeril && Tunnel.dissolving === 1 && 'dissolution has begun') ||
      (pauseOnStorm && news.some(({ kind }) => kind === 'storm') && 'a storm is born') ||
      (pauseOnEye && news.some(({ kind }) => kind === 'eye') && 'an eye has opened');
    if (!alarm || !session.playable || !session.running) return;
    session.pause();
    say(`Paused: ${alarm}`);
  });
}
