import { computed, signal } from '@preact/signals';
import type { Ruleset } from '../../../../components/ruleset.ts';
import { changedRules } from '../../../engine/editions/editions.ts';
import { beginRun, isBetweenWorlds, type Run } from '../../../engine/run/run.ts';
import type { Choice } from '../../../engine/setup/action.ts';
import { type SetupOptions, setupFrom } from '../../../engine/setup/setup.ts';
import type { Bot } from '../../../players/bots/bot.ts';
import { botNamed } from '../../../players/bots/bots.ts';
import { pickOf } from '../../../players/bots/picks.ts';
import { replaceAddress } from '../../browser/address.ts';
import { hashOfRoute } from '../../browser/link.ts';
import { Session } from '../../session/session.ts';

/** What the Lab is trying. Every change starts a fresh run, so the command line can always repeat it. */
export class Experiment {
  readonly session = new Session(beginRun(setupFrom({ seed: 'octave' })), { clock: 'running' });
  readonly setup = computed(() => this.session.run.setup);
  /** The name of the bot that plays, or '' for none. */
  readonly bot = signal('');
  /** Any more in the log were made by hand. */
  botMoves = 0;

  get changedRules(): Partial<Ruleset> {
    const { rules, edition } = this.setup.value;
    return changedRules(rules, edition);
  }

  /** Throws a BadInput, and changes nothing, if there can be no such game. */
  change(changes: Partial<SetupOptions>, bot = this.bot.value): void {
    const { session } = this;
    const run = beginRun(setupFrom({ ...this.setup.value, rules: this.changedRules, ...changes }, 'lab'));
    session.bot = bot ? this.#counted(botNamed(bot), run) : undefined;
    this.bot.value = bot;
    this.botMoves = 0;
    session.open(run, session.running || !session.live ? 'running' : 'paused');
    replaceAddress(hashOfRoute({ to: 'world', setup: run.setup, bot }));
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
