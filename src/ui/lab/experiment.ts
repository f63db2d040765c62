import type { Bot } from '../../bots/bot.ts';
import { botNamed } from '../../bots/bots.ts';
import { beginRun, type Run } from '../../run/run.ts';
import { type Setup, type SetupOptions, setupFrom } from '../../setup/setup.ts';
import { Events } from '../events.ts';

/** What the Lab is trying. Every change starts a fresh run, so the command line can always repeat it. */
export class Experiment extends Events<{ change: [run: Run, bot: Bot | undefined] }> {
  setup: Setup;
  /** The name of the bot that plays, or '' for none. */
  bot = '';

  constructor(setup: Setup) {
    super();
    this.setup = setup;
  }

  /** Throws a BadInput, and changes nothing, if there can be no such game. */
  change(changes: Partial<SetupOptions>, bot = this.bot): void {
    const run = beginRun(setupFrom({ ...this.setup, ...changes }, 'lab'));
    const player = bot ? botNamed(bot) : undefined;
    Object.assign(this, { setup: run.setup, bot });
    this.emit('change', run, player);
  }
}
