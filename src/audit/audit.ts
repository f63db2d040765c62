import { SYSTEMS } from '../../systems/order.ts';
import type { System } from '../../systems/system.ts';
import { installedQuirks } from '../quirks/installed.ts';
import { DECORATIONS } from './decorations.ts';
import { auditGames } from './games.ts';
import { type Access, allFields, INTERLOCKED, LEAST_TIES, type Tied, tie } from './interlock.ts';
import { observe, type Subject } from './observe.ts';
import type { Trace } from './watch.ts';

/** One point on which a system's word and its deeds differ. */
export interface Mismatch {
  readonly system: string;
  readonly access: 'reads' | 'writes';
  readonly field: string;
}

export interface AuditedSystem extends Tied {
  readonly role: 'rule' | 'decoration';
}

export interface AuditedQuirk {
  readonly name: string;
  readonly glyph: string;
  readonly law: string;
  readonly bends: readonly string[];
  /** The systems that were seen to look up a law that it bends. */
  readonly feltBy: readonly string[];
}

/** As `audit --json` prints it. All of it is what was seen, not what was declared. */
export interface Audit {
  readonly ok: boolean;
  /** Seen but not declared. Any write by a decoration is one, and so is a rule that reads the news. */
  readonly undeclared: readonly Mismatch[];
  /** Declared but never seen. */
  readonly unseen: readonly Mismatch[];
  /** Those of the five that are tied to too few others. */
  readonly loose: readonly string[];
  readonly systems: readonly AuditedSystem[];
  readonly quirks: readonly AuditedQuirk[];
  readonly games: number;
  readonly ticks: number;
}

export function runAudit({
  systems = SYSTEMS,
  decorations = DECORATIONS,
  games = auditGames(),
}: Partial<Subject> = {}): Audit {
  const { traces, ticks } = observe({ systems, decorations, games });
  const rules = systems.map(({ name }) => accessOf(name, traces[name]));
  const tied = rules.map((rule) => tie(rule, rules));
  const undeclared = [
    ...systems.flatMap((system) => undeclaredBy(system, traces[system.name])),
    ...decorations.flatMap(({ name }) => beyond(name, 'writes', traces[name].writes, [])),
  ];
  const unseen = systems.flatMap(({ name, reads, writes }) => [
    ...beyond(name, 'reads', reads, traces[name].reads),
    ...beyond(name, 'writes', writes, traces[name].writes),
  ]);
  const loose = INTERLOCKED.filter((name) => !tied.some((rule) => rule.name === name && isInterlocked(rule)));
  return {
    ok: undeclared.length + unseen.length + loose.length === 0,
    undeclared,
    unseen,
    loose,
    systems: [
      ...tied.map((rule): AuditedSystem => ({ ...rule, role: 'rule' })),
      ...decorations.map(
        ({ name }): AuditedSystem => ({ ...tie(accessOf(name, traces[name]), rules), role: 'decoration' }),
      ),
    ],
    quirks: quirksFelt(traces),
    games: games.length,
    ticks,
  };
}

function accessOf(name: string, { reads, writes }: Trace): Access {
  const fields = allFields();
  return {
    name,
    reads: fields.filter((field) => reads.has(field)),
    writes: fields.filter((field) => writes.has(field)),
  };
}

/** Every rule may report news. None can declare that it reads it, since `news` is not a field. */
function undeclaredBy({ name, reads, writes }: System, trace: Trace): Mismatch[] {
  return [
    ...beyond(name, 'reads', trace.reads, reads),
    ...beyond(name, 'writes', trace.writes, [...writes, 'news']),
  ];
}

function beyond(
  system: string,
  access: Mismatch['access'],
  fields: Iterable<string>,
  others: Iterable<string>,
): Mismatch[] {
  const known = new Set(others);
  return [...new Set(fields)]
    .filter((field) => !known.has(field))
    .map((field) => ({ system, access, field }));
}

function isInterlocked({ readsFrom, writesTo }: Tied): boolean {
  return readsFrom.length >= LEAST_TIES && writesTo.length >= LEAST_TIES;
}

function quirksFelt(traces: Record<string, Trace>): AuditedQuirk[] {
  return installedQuirks().map(({ name, glyph, law, bends }) => {
    const bent = Object.keys(bends ?? {});
    const feltBy = Object.keys(traces).filter((system) => bent.some((each) => traces[system].laws.has(each)));
    return { name, glyph, law, bends: bent, feltBy };
  });
}
