import { botNamed } from '../bots/bots.ts';
import { beginRun, isOver } from '../run/run.ts';
import type { Setup } from '../setup/setup.ts';
import { dealWorld } from './deal.ts';
import type { Page } from './page.ts';

/** Quick enough to see a plan unfold. */
export const GARDEN_SPEED = 4;
/** With no input for this long, the controls fade and the camera drifts. */
const ALONE_SECONDS = 10;
const DRIFT_BANDS_PER_SECOND = 0.12;
/** How long an ending plays before the next world. */
const ENDING_SECONDS = 16;
/** A bot that has not won by now is stuck. */
const PATIENCE_TICKS = 7200;

export function openGarden(page: Page): void {
  watchBot(page, dealWorld(page.session.run.setup), 'weaver');
  page.session.setSpeed(GARDEN_SPEED);
}

/** Shows a bot's run. Left alone, it goes on to world after world. */
export function watchBot(page: Page, setup: Setup, bot: string): void {
  const { session, stage } = page;
  session.open(beginRun(setup), { kind: 'watch', clock: 'running', bot: botNamed(bot) });
  page.showAddress({ to: 'world', setup, bot });

  let alone = document.body.classList.contains('alone') ? ALONE_SECONDS : 0;
  const watching = new AbortController();
  for (const type of ['pointermove', 'pointerdown', 'keydown', 'wheel']) {
    addEventListener(type, () => (alone = 0), { signal: watching.signal });
  }
  const stopFrames = page.on('frame', (seconds) => {
    alone = session.clock === 'running' ? alone + seconds : 0;
    document.body.classList.toggle('alone', alone >= ALONE_SECONDS);
    if (alone < ALONE_SECONDS) return;
    if (stage.endingSeconds > ENDING_SECONDS || session.world.Tunnel.tick >= PATIENCE_TICKS) {
      watchBot(page, dealWorld(setup, setup.rules.voices), bot);
    } else if (!isOver(session.run) && !stage.look.calm) {
      stage.zoomBy(DRIFT_BANDS_PER_SECOND * seconds);
    }
  });
  const stopWaiting = session.on('leave', () => {
    watching.abort();
    stopFrames();
    stopWaiting();
    document.body.classList.toggle('alone', alone >= ALONE_SECONDS);
  });
}
