import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { beginRun, isBetweenWorlds, isOver, type Run } from '../../../engine/run/run.ts';
import type { Choice } from '../../../engine/setup/action.ts';
import { fallsOf } from '../../../modes/descent/progress.ts';
import { titleOf } from '../../../modes/descent/result.ts';
import type { Bot } from '../../../players/bots/bot.ts';
import { botNamed } from '../../../players/bots/bots.ts';
import { pickOf } from '../../../players/bots/picks.ts';
import { replaceAddress } from '../../browser/address.ts';
import { hashOfRoute } from '../../browser/link.ts';
import { say } from '../../browser/messages.ts';
import { settings } from '../../browser/settings.ts';
import { useInput } from '../../hud/play.tsx';
import { dialogOpen } from '../../kit/dialog.tsx';
import { useFrame, useWindowEvent } from '../../kit/hooks.ts';
import { dealDescent, dealWorld } from '../../menu/deal.ts';
import type { Session } from '../../session/session.ts';
import { stage } from '../../stage/stage.ts';
import { Game } from './game.tsx';

/** With no input for this long, the controls fade and the camera drifts. */
const ALONE_SECONDS = 10;
const DRIFT_BANDS_PER_SECOND = 0.12;
/** How long an Octave plays before the next tunnel, and an ending before the next run. */
const BASKING_SECONDS = 4;
const ENDING_SECONDS = 16;
/** A bot that has not won by now is stuck. */
const PATIENCE_TICKS = 7200;

interface GardenProps {
  run: Run;
  bot: string;
}

/** Shows a bot's run. Left alone, it goes on to run after run. */
export function Garden({ run, bot }: GardenProps): VNode {
  const input = useInput(run, { playable: false, clock: 'running' });
  const { session } = input;
  const idle = useRef(0);
  const [alone, setAlone] = useState(false);
  useLayoutEffect(() => {
    session.bot = picking(session, botNamed(bot));
    // Games in which bands are shoved take several times the ticks.
    if (!session.world.rules.turns) session.speed.value = 4;
    replaceAddress(hashOfRoute({ to: 'world', setup: session.run.setup, bot }));
  }, [session, bot]);

  const stir = (): number => (idle.current = 0);
  useWindowEvent('pointermove', stir);
  useWindowEvent('pointerdown', stir);
  useWindowEvent('keydown', stir);
  useWindowEvent('wheel', stir);

  useFrame((seconds) => {
    const { setup, world } = session.run;
    idle.current = (session.running || isOver(session.run)) && !dialogOpen.value ? idle.current + seconds : 0;
    setAlone(idle.current >= ALONE_SECONDS);
    if (idle.current < ALONE_SECONDS) return;
    if (stage.endingSeconds > ENDING_SECONDS || (world.Tunnel.tick >= PATIENCE_TICKS && !setup.descent)) {
      const next = setup.descent ? dealDescent() : dealWorld(setup, { ...setup, voices: setup.rules.voices });
      session.bot = picking(session, botNamed(bot));
      session.open(beginRun(next), 'running');
      replaceAddress(hashOfRoute({ to: 'world', setup: next, bot }));
    } else if (session.live && !settings.value.calm) stage.zoomBy(DRIFT_BANDS_PER_SECOND * seconds);
  });

  return (
    <div class={alone ? 'alone' : ''}>
      <Game input={input} kind="watch" loom="never" />
    </div>
  );
}

/** The bot, with its picks. While the clock runs it lets each Octave play first. */
function picking(session: Session, bot: Bot): Bot<Choice> {
  return {
    get aim(): string {
      return bot.aim;
    },
    move(world, hands): void {
      const { run } = session;
      if (!isBetweenWorlds(run)) bot.move(world, hands);
      else if (!session.running || stage.endingSeconds >= BASKING_SECONDS) {
        hands(pickOf(bot, run));
        const [{ quirk, band }] = fallsOf(run.setup, run.log).slice(-1);
        say(`The bot lays ${titleOf(quirk)} on band ${band}.`);
        bot.move(run.world, hands);
      }
    },
  };
}
