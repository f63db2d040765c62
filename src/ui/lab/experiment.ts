import type { Ruleset } from '../../../components/ruleset.ts';
import { changedRules } from '../../engine/editions/editions.ts';
import { beginRun, isBetweenWorlds, type Run } from '../../engine/run/run.ts';
import type { Choice } from '../../engine/setup/action.ts';
import { type Setup, type SetupOptions, setupFrom } from '../../engine/setup/setup.ts';
import type { Bot } from '../../players/bots/bot.ts';
import { botNamed } from '../../players/bots/bots.ts';
import { pickOf } from '../../players/bots/picks.ts';
import { Events } from '../events.ts';

/** What the Lab is trying. Every change starts a fresh run, so the command line can always repeat it. */
export class Experiment extends Events<{ change: [run: Run, bot: Bot<Choice> | undefined] }> {
  setup: Setup;
  /** The name of the bot that plays, or '' for none. */
  bot = '';
  /** Any more in the log were made by hand. */
  botMoves = 0;

  constructor(setup: Setup) {
    super();
    this.setup = setup;
  }

  get changedRules(): Partial<Ruleset> {
    return changedRules(this.setup.rules, this.setup.edition);
  }

  /** Throws a BadInput, and changes nothing, if there can be no such game. */
  change(changes: Partial<SetupOptions>, bot = this.bot): void {
    const run = beginRun(setupFrom({ ...this.setup, rules: this.changedRules, ...changes }, 'lab'));
    const player = bot ? this.#counted(botNamed(bot), run) : undefined;
    Object.assign(this, { setup: run.setup, bot, botMoves: 0 });
    this.emit('change', run, player);
  }

  /** In the page a bot is also asked to move between two tunnels, and then it picks. */
  #counted(bot: Bot, run: Run): Bot<Choice> {
    return {
      get aim(): string {
        return bot.aim;
      },
      move: (_, hands) => {
        const { length } = run.log;
        if (isBetweenWorlds(run)) hands(pickOf(bot, run));
        bot.move(run.world, hands);
        this.botMoves += run.log.length - length;
      },
    };
  }
}
