import * as v from 'valibot';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import { laidIn } from '../../../components/band-quirks.ts';
import { bentBy } from '../../../components/bend.ts';
import type { Laws } from '../../../components/ruleset.ts';
import { quirkNamed } from '../quirks/installed.ts';
import { BentLawsSchema } from '../quirks/schema.ts';
import type { Run } from '../run/run.ts';
import { dealtQuirks } from '../setup/dealt.ts';
import type { Setup } from '../setup/setup.ts';

/**
 * The laws that each of a run's quirks set. They are saved so that an edited quirk is reported by name, and not as a
 * desync.
 */
export type RecordedBends = Readonly<Record<string, Partial<Laws>>>;

export const BendsSchema: v.GenericSchema<unknown, RecordedBends> = v.optional(
  v.record(v.string(), BentLawsSchema),
  {},
);

export function bendsOf(run: Run): RecordedBends {
  const { setup, world } = run;
  const names = [
    ...(run.mode.course?.pastQuirks(run) ?? []),
    ...laidIn(dealtQuirks(world)).map(([, name]) => name),
    ...world.Band.quirks.flat().map(({ name }) => name),
  ];
  return Object.fromEntries(names.sort().map((name) => [name, bentNow(setup, name)]));
}

function bentNow({ rules, homemade }: Setup, name: string): Partial<Laws> {
  return bentBy(rules, quirkNamed(name, homemade));
}

export function assertSameBends(setup: Setup, recorded: RecordedBends, source: string): void {
  for (const [name, then] of Object.entries(recorded)) {
    const now = bentNow(setup, name);
    for (const law of Object.keys({ ...then, ...now }) as (keyof Laws)[]) {
      const [was, is] = [then, now].map((bent) => bent[law] ?? setup.rules[law]);
      if (was === is) continue;
      throw new BadInput(
        `${source}: the quirk ${quoted(name)} has changed since this was played: it made ${law} ${was}, and now makes it ${is}`,
      );
    }
  }
}
