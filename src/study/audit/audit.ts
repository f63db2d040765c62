import { fieldsOfQuirk } from '../../../components/fields.ts';
import type { Quirk } from '../../../components/quirk.ts';
import type { Move } from '../../../systems/moves/move.ts';
import { MOVES } from '../../../systems/moves/moves.ts';
import { SYSTEMS } from '../../../systems/order.ts';
import { installedQuirks } from '../../engine/quirks/installed.ts';
import { modQuirks } from '../../engine/quirks/mods.ts';
import { type Clash, clashesAmong } from './clashes.ts';
import type { Coverage, Unreached } from './coverage.ts';
import { DECORATIONS } from './decorations.ts';
import { auditGames } from './games.ts';
import { type Influence, influenceAmong } from './influence.ts';
import {
  type Access,
  allFields,
  INTERLOCKED,
  LEAST_TIES,
  type Tie,
  type Tied,
  tie,
  tiesAmong,
} from './interlock.ts';
import { observe, type Role, type Subject } from './observe.ts';
import { type Game, withMovesMade } from './play.ts';
import { outsideUsedBy, whyUnrepeatable } from './repeat.ts';
import type { Trace } from './watch.ts';

/** One difference between what a system, move or quirk declares and what it was seen to do. */
export interface Mismatch {
  readonly system: string;
  readonly access: 'reads' | 'writes';
  readonly field: string;
}

export interface AuditedSystem extends Tied {
  readonly role: 'rule' | 'decoration';
}

export interface AuditedQuirk extends Tied {
  readonly glyph: string;
  readonly law: string;
  readonly bends: readonly string[];
  /** The systems and moves that were seen to look up a law that it bends. */
  readonly feltBy: readonly string[];
  /** What it declares but never did, and its code that never ran. Neither fails it, since the games may be at fault. */
  readonly unseen: readonly Mismatch[];
  readonly unreached: readonly Unreached[];
}

/** As `audit --json` prints it. All of it is what was seen, not what was declared. */
export interface Audit {
  readonly ok: boolean;
  /** Seen but not declared. Any write by a decoration is one, and so is a rule that reads the news. */
  readonly undeclared: readonly Mismatch[];
  /** Declared by a system or a move, but never seen. */
  readonly unseen: readonly Mismatch[];
  /** The `INTERLOCKED` systems that share fields with too few others. */
  readonly loose: readonly string[];
  /** The `INTERLOCKED` systems that change the output of too few others. */
  readonly weak: readonly string[];
  /** Uses of randomness or a clock from outside the world. */
  readonly impure: readonly { readonly system: string; readonly uses: string }[];
  readonly unrepeatable: readonly { readonly quirk: string; readonly why: string }[];
  readonly systems: readonly AuditedSystem[];
  readonly moves: readonly Access[];
  /** Among the rule systems and the mods' quirks. */
  readonly ties: readonly Tie[];
  readonly clashes: readonly Clash[];
  readonly influence: readonly Influence[];
  readonly quirks: readonly AuditedQuirk[];
  readonly games: number;
  readonly ticks: number;
}

/** Any part may be swapped, to show that a fault in it is caught. */
export interface AuditOptions extends Partial<Subject> {
  readonly quirks?: readonly Quirk[];
  readonly influence?: readonly Influence[];
  /** The user's own games, which are watched too. */
  readonly given?: readonly Game[];
  /** Without it, no code is listed as unreached. */
  readonly coverage?: Coverage;
}

/** What something declares, beside what it did. */
interface Comparison extends Access {
  readonly trace: Trace;
}

export function runAudit({
  systems = SYSTEMS,
  decorations = DECORATIONS,
  games = auditGames(),
  quirks = installedQuirks(),
  given = [],
  coverage,
  ...options
}: AuditOptions = {}): Audit {
  coverage?.keep();
  const watched = [...games, ...given].map(withMovesMade);
  coverage?.forget();
  const { traceOf, ticks } = observe({ systems, decorations, games: watched });
  coverage?.stop();
  const influence = options.influence ?? influenceAmong(systems);
  const comparisons = (role: Role, declared: readonly Access[]): Comparison[] =>
    declared.map(({ name, reads, writes }) => ({ name, reads, writes, trace: traceOf(role, name) }));
  const ofRules = comparisons('rule', systems);
  const ofMoves = comparisons('move', Object.values<Move>(MOVES as Record<string, Move>));
  const ofQuirks = comparisons('quirk', quirks.map(declaredBy));
  const ofDecorations = comparisons(
    'decoration',
    decorations.map(({ name }) => ({ name, reads: [], writes: [] })),
  );

  const rules = ofRules.map(seenOf);
  const tied = rules.map((rule) => tie(rule, rules));
  const acting = ofQuirks.map(seenOf);
  const mods = acting
    .map((seen, index) => withBends(seen, quirks[index]))
    .filter(({ name }) => modQuirks().includes(name));
  const graph = [...ofRules.map(withLaws), ...mods];
  const failures = {
    undeclared: [
      ...[...ofRules, ...ofMoves, ...ofQuirks].flatMap(undeclaredBy),
      ...ofDecorations.flatMap(({ name, trace }) => beyond(name, 'writes', trace.writes, [])),
    ],
    unseen: [...ofRules, ...ofMoves].flatMap(unseenOf),
    loose: INTERLOCKED.filter((name) => !tied.some((rule) => rule.name === name && isInterlocked(rule))),
    weak: INTERLOCKED.filter(
      (name) => !influence.some(({ system, moves }) => system === name && moves.length >= LEAST_TIES),
    ),
    impure: [
      ...[...ofRules, ...ofMoves].map(({ name, trace }) => ({ name, used: trace.outside })),
      ...quirks.map((quirk) => ({
        name: quirk.name,
        used: new Set([...traceOf('quirk', quirk.name).outside, ...outsideUsedBy(quirk)]),
      })),
    ].flatMap(({ name, used }) => [...used].map((uses) => ({ system: name, uses }))),
    unrepeatable: quirks.flatMap((quirk) => {
      const why = whyUnrepeatable(quirk);
      return why ? [{ quirk: quirk.name, why }] : [];
    }),
  };
  return {
    ok: Object.values(failures).every((list) => list.length === 0),
    ...failures,
    systems: [
      ...tied.map((rule): AuditedSystem => ({ ...rule, role: 'rule' })),
      ...ofDecorations.map((each): AuditedSystem => ({ ...tie(seenOf(each), rules), role: 'decoration' })),
    ],
    moves: ofMoves.map(seenOf),
    ties: tiesAmong(graph),
    clashes: clashesAmong(quirks, acting, given),
    influence,
    quirks: quirks.map((quirk, index) => ({
      ...tie(withBends(acting[index], quirk), graph),
      writes: acting[index].writes,
      glyph: quirk.glyph,
      law: quirk.law,
      bends: Object.keys(quirk.bends ?? {}),
      feltBy: [...ofRules, ...ofMoves, ...ofDecorations]
        .filter(({ trace }) => Object.keys(quirk.bends ?? {}).some((law) => trace.laws.has(law)))
        .map(({ name }) => name),
      unseen: unseenOf(ofQuirks[index]),
      unreached: coverage?.unreachedIn(quirk, quirks) ?? [],
    })),
    games: watched.length,
    ticks,
  };
}

/** A quirk's own fields need no declaring, and nor does the news that it reacts to. */
function declaredBy(quirk: Quirk): Access {
  const own = fieldsOfQuirk(quirk).map(({ name }) => name);
  const { name, reads = [], writes = [], onNews } = quirk;
  return { name, reads: [...reads, ...own, ...(onNews ? ['news'] : [])], writes: [...writes, ...own] };
}

function seenOf({ name, trace, reads, writes }: Comparison): Access {
  const fields = [...new Set([...allFields(), ...reads, ...writes])].filter((field) => field !== 'news');
  return {
    name,
    reads: fields.filter((field) => trace.reads.has(field)),
    writes: fields.filter((field) => trace.writes.has(field)),
  };
}

/** Every rule may report news. None can declare that it reads it, since `news` is not a field. */
function undeclaredBy({ name, reads, writes, trace }: Comparison): Mismatch[] {
  return [
    ...beyond(name, 'reads', trace.reads, reads),
    ...beyond(name, 'writes', trace.writes, [...writes, 'news']),
  ];
}

function unseenOf({ name, reads, writes, trace }: Comparison): Mismatch[] {
  return [...beyond(name, 'reads', reads, trace.reads), ...beyond(name, 'writes', writes, trace.writes)];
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

// A quirk feeds whatever looks up a law that it bends, so in the graph each law is a field.
const lawField = (law: string): string => `Band.laws.${law}`;

function withLaws(comparison: Comparison): Access {
  const seen = seenOf(comparison);
  return { ...seen, reads: [...seen.reads, ...[...comparison.trace.laws].map(lawField)] };
}

function withBends(seen: Access, { bends = {} }: Quirk): Access {
  return { ...seen, writes: [...seen.writes, ...Object.keys(bends).map(lawField)] };
}
