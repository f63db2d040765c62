import * as v from 'valibot';
import { BadInput, quoted } from '../../../components/bad-input.ts';
import { laidIn } from '../../../components/band-quirks.ts';
import { bentBy } from '../../../components/bend.ts';
import { INSTALLED } from '../../../components/installed-quirks.ts';
import type { Laws } from '../../../components/ruleset.ts';
import { fields } from '../input/checked.ts';
import { quirkNamed } from '../quirks/installed.ts';
import { BentLawsSchema, VersionSchema } from '../quirks/schema.ts';
import type { Run } from '../run/run.ts';
import { dealtQuirks } from '../setup/dealt.ts';
import type { Setup } from '../setup/setup.ts';

// What a run notes of its quirks, so that one that has since been edited is reported by name, and not as a desync.

type RecordedBends = Readonly<Record<string, Partial<Laws>>>;

interface Stamp {
  readonly version?: string;
  readonly digest: string;
}

export interface QuirkNotes {
  /** The laws that each quirk set. */
  readonly bends: RecordedBends;
  /** For each quirk that is not the game's own, its version and a digest of its code. */
  readonly mods?: Readonly<Record<string, Stamp>>;
}

const StampSchema = fields({
  version: v.exactOptional(VersionSchema),
  digest: v.pipe(v.string(), v.regex(/^[0-9a-f]{8}$/, 'is not eight hex digits')),
});

export const QUIRK_NOTES = {
  bends: v.optional(v.record(v.string(), BentLawsSchema), {}) as v.GenericSchema<unknown, RecordedBends>,
  mods: v.exactOptional(v.record(v.string(), StampSchema)),
};

export function quirkNotesOf(run: Run): QuirkNotes {
  const { setup, world } = run;
  const names = [
    ...(run.mode.course?.pastQuirks(run) ?? []),
    ...laidIn(dealtQuirks(world)).map(([, name]) => name),
    ...world.Band.quirks.flat().map(({ name }) => name),
  ].sort();
  const stamps = names.map((name) => [name, stampNow(setup, name)]).filter(([, stamp]) => stamp);
  return {
    bends: Object.fromEntries(names.map((name) => [name, bentNow(setup, name)])),
    ...(stamps.length > 0 && { mods: Object.fromEntries(stamps) }),
  };
}

function stampNow({ homemade }: Setup, name: string): Stamp | undefined {
  const { quirk, digest } = INSTALLED.get(name) ?? {};
  if (!digest || quirk !== quirkNamed(name, homemade)) return undefined;
  return { ...(quirk.version && { version: quirk.version }), digest };
}

/** Names the quirks whose code is not what it was when the run was played. The run may still play the same. */
export function editedMods(setup: Setup, { mods = {} }: Pick<QuirkNotes, 'mods'>): string | undefined {
  const spelt = ({ version, digest }: Stamp): string =>
    version ? `version ${version}, code ${digest}` : `code ${digest}`;
  const edits = Object.entries(mods).flatMap(([name, then]) => {
    const now = stampNow(setup, name);
    if (!now || now.digest === then.digest) return [];
    return `the quirk ${quoted(name)} has changed since this was played (it was ${spelt(then)}, and is ${spelt(now)})`;
  });
  return edits.join('; ') || undefined;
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
