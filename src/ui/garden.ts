import { beginRun, isBetweenWorlds } from '../engine/run/run.ts';
import type { Choice } from '../engine/setup/action.ts';
import type { Setup } from '../engine/setup/setup.ts';
import { fallsOf } from '../modes/descent/progress.ts';
import { titleOf } from '../modes/descent/result.ts';
import type { Bot } from '../players/bots/bot.ts';
import { botNamed } from '../players/bots/bots.ts';
import { pickOf } from '../players/bots/picks.ts';
import { dealWorld } from './deal.ts';
import { BASKING_SECONDS } from './descent/between.ts';
import { dealDescent } from './descent/deal.ts';
import type { Page } from './page.ts';

/** Quick enough to see a plan unfold. */
export const GARDEN_SPEED = 4;
/** With no input for this long, the controls fade and the camera drifts. */
const ALONE_SECONDS = 10;
const DRIFT_BANDS_PER_SECOND = 0.12;
/** How long an ending plays before the next run. */
const ENDING_SECONDS = 16;
/** A bot that has not won by now is stuck. */
const PATIENCE_TICKS = 7200;

export function openGarden(page: Page): void {
  watchBot(page, dealDescent(), 'weaver');
  page.session.setSpeed(GARDEN_SPEED);
}

/** Shows a bot's run. Left alone, it goes on to run after run. `alone` is how long it has been left so far. */
export function watchBot(page: Page, setup: Setup, bot: string, alone = 0): void {
  const { session, stage } = page;
  session.open(beginRun(setup), { kind: 'watch', clock: 'running', bot: picking(page, botNamed(bot)) });
  page.showAddress({ to: 'world', setup, bot });
  document.body.classList.toggle('alone', alone >= ALONE_SECONDS);

  const watching = new AbortController();
  for (const type of ['pointermove', 'pointerdown', 'keydown', 'wheel']) {
    addEventListener(type, () => (alone = 0), { signal: watching.signal });
  }
  const stopFrames = page.on('frame', (seconds) => {
    alone = session.clock === 'running' ? alone + seconds : 0;
    document.body.classList.toggle('alone', alone >= ALONE_SECONDS);
    if (alone < ALONE_SECONDS) return;
    const { tick, outcome } = session.world.Tunnel;
    if (stage.endingSeconds > ENDING_SECONDS || (tick >= PATIENCE_TICKS && !setup.descent)) {
      const { speed } = session;
      const kind = { edition: setup.edition, shape: setup.shape, voices: setup.rules.voices };
      watchBot(page, setup.descent ? dealDescent() : dealWorld(setup, kind), bot, alone);
      session.setSpeed(speed);
    } else if (outcome === 'playing' && !stage.look.calm) {
      stage.zoomBy(DRIFT_BANDS_PER_SECOND * seconds);
    }
  });
  const stopWaiting = session.on('leave', () => {
    watching.abort();
    stopFrames();
    stopWaiting();
    document.body.classList.remove('alone');
  });
}

/** The bot, with its picks. While the clock runs it lets each Octave play first. */
function picking(page: Page, bot: Bot): Bot<Choice> {
  const { session, stage } = page;
  return {
    get aim(): string {
      return bot.aim;
    },
    move(world, hands): void {
      const { run } = session;
      if (!isBetweenWorlds(run)) bot.move(world, hands);
      else if (session.clock !== 'running' || stage.endingSeconds >= BASKING_SECONDS) {
        hands(pickOf(bot, run));
        const [{ quirk, band }] = fallsOf(run.setup, run.log).slice(-1);
        page.say(`The bot lays ${titleOf(quirk)} on band ${band}.`);
        bot.move(run.world, hands);
      }
    },
  };
}
