import { BadInput } from '../../../components/bad-input.ts';
import { faultOfUser } from '../../../components/mod-scripts.ts';
import { loadBot, loadMods, type Modules } from '../shared/modules.ts';

export interface Task<Job> extends Modules {
  readonly job: Job;
}

/** An error loses its class between threads, so a worker sends a BadInput back as its message. */
export type Reply<Outcome> = { readonly result: Outcome } | { readonly badInput: string };

async function load({ mod, bot }: Modules): Promise<void> {
  await loadMods(mod);
  if (bot !== undefined) await loadBot(bot);
}

/** The function for a worker's entry to export. It loads the user's mods and bot before its first job. */
export function handlerFor<Job, Outcome>(
  perform: (job: Job) => Outcome,
): (task: Task<Job>) => Promise<Reply<Outcome>> {
  let loaded: Promise<void> | undefined;
  return async (task) => {
    try {
      loaded ??= load(task);
      await loaded;
      return { result: perform(task.job) };
    } catch (error) {
      const badInput = error instanceof BadInput ? error.message : faultOfUser(error);
      if (badInput === undefined) throw error;
      return { badInput };
    }
  };
}
