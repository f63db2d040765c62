import * as v from 'valibot';
import { tick } from '../../../systems/tick.ts';
import { checked, fields } from '../input/checked.ts';
import type { Run } from '../run/run.ts';
import { TickSchema } from '../setup/action.ts';
import { framed } from '../setup/frame.ts';
import { setupOf } from '../setup/setup.ts';
import { copyOf } from '../snapshot/copy.ts';
import { FORMAT, inCurrentFormat } from './format.ts';
import { quirkNotesOf } from './quirk-notes.ts';
import { ChecksSchema, runEntries } from './recording.ts';
import { playBack } from './replay.ts';

const ReportSchema = framed((frame) =>
  fields({ ...runEntries(frame), checks: ChecksSchema, tick: TickSchema, fault: v.string() }),
);

/** A run up to where the page threw. It has no snapshot, because the world may be half changed. */
export type Report = v.InferOutput<typeof ReportSchema>;

export function reportOf(run: Run, fault: string): Report {
  const { setup, world, log, checks } = run;
  return {
    format: FORMAT,
    fault,
    tick: world.Tunnel.tick,
    ...setup,
    ...quirkNotesOf(run),
    actions: [...log],
    checks: [...checks],
  };
}

export function reportFrom(input: unknown, source: string): Report {
  return checked(ReportSchema, inCurrentFormat(input, source), source);
}

/** Brings a run just begun to the report's tick, and tries the next. If the fault lies in the rules, it throws again. */
export function reproduce(run: Run, report: Report): void {
  const { bends, mods, actions, checks } = report;
  for (const _ of playBack(run, {
    setup: setupOf(report),
    bends,
    mods,
    actions,
    lastTick: report.tick,
    claims: { checks },
  }));
  tick(copyOf(run.world));
}
