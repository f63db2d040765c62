import '../../modes/modes.ts';
import { BadInput } from '../../../components/bad-input.ts';
import { faultOfUser } from '../../../components/mod-scripts.ts';
import { perform } from '../../study/gates/trials.ts';
import { playSweepGame } from '../../study/sweep/game.ts';
import { loadBot, loadMods, type Modules } from '../shared/modules.ts';

/** All that a worker can be asked to do. */
const WORK = { gate: perform, sweep: playSweepGame };
export type Work = typeof WORK;

export interface Task extends Modules {
  readonly kind: keyof Work;
  readonly job: unknown;
}

/** An error loses its class between threads, so a worker sends a BadInput back as its message. */
export type Reply<Outcome> = { readonly result: Outcome } | { readonly badInput: string };

async function load({ mod, bot }: Modules): Promise<void> {
  await loadMods(mod);
  if (bot !== undefined) await loadBot(bot);
}

let loaded: Promise<void> | undefined;

/** It loads the user's mods and bot before its first job. */
export default async function work(task: Task): Promise<Reply<unknown>> {
  try {
    loaded ??= load(task);
    await loaded;
    return { result: WORK[task.kind](task.job as never) };
  } catch (error) {
    const badInput = error instanceof BadInput ? error.message : faultOfUser(error);
    if (badInput === undefined) throw error;
    return { badInput };
  }
}
