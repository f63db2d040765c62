import { SPRING_FIELDS } from '../../../systems/matter-springs.ts';
import { PHASE_CHANGE } from '../../../systems/phase-changes.ts';
import { TURN_FIELDS } from '../../../systems/spin-turns.ts';
import { quirkNamed } from '../../engine/quirks/installed.ts';
import { modQuirks } from '../../engine/quirks/mods.ts';
import { TICK_LIMIT } from '../../engine/setup/action.ts';
import { type Audit, runAudit } from '../../study/audit/audit.ts';
import { Coverage } from '../../study/audit/coverage.ts';
import { diagramOf } from '../../study/audit/diagram.ts';
import { gameFrom, QUIRK_TICKS } from '../../study/audit/games.ts';
import { OFF_TICKS } from '../../study/audit/influence.ts';
import { type Access, allFields, INTERLOCKED, LEAST_TIES } from '../../study/audit/interlock.ts';
import { type CommonFlags, command, fail, print } from '../shared/command.ts';
import { assertNotInput, nameOf, readJson, STANDARD_STREAM, writeText } from '../shared/files.ts';
import { wholeNumber } from '../shared/flags.ts';
import { loadMods } from '../shared/modules.ts';
import { table } from '../shared/print.ts';

interface Flags extends CommonFlags {
  readonly ticks: string;
  readonly svg?: string;
}

let coverage: Coverage;

export default command(
  'audit',
  'watch games, and hold each system, move and quirk to what it declares',
  (paths) => {
    coverage = new Coverage();
    return loadMods(paths);
  },
)
  .argument('[files...]', 'situations and recorded runs to watch too')
  .option('--ticks <n>', 'how long each situation is played for', String(QUIRK_TICKS))
  .option('--svg <file>', 'also draw the interlock')
  .action((paths: string[], flags: Flags) => {
    const ticks = wholeNumber(flags.ticks, '--ticks', 0, TICK_LIMIT);
    const given = paths.map((path) => gameFrom(readJson(path), nameOf(path), ticks));
    if (flags.svg !== undefined) assertNotInput(flags.svg);
    const found = runAudit({ given, coverage });
    if (flags.svg !== STANDARD_STREAM) print(flags, found, () => describeAudit(found));
    if (flags.svg !== undefined) writeText(flags.svg, diagramOf(found));
    if (!found.ok) fail();
  });

/** With mods loaded, the rest of the game is shown only where it fails. */
const matters = (name: string): boolean => modQuirks().length === 0 || modQuirks().includes(name);

export function describeAudit(found: Audit): string {
  const parts = modQuirks().length > 0 ? [ties, quirks, verdict] : [matrix, ties, influence, quirks, verdict];
  return parts.map((part) => part(found)).join('\n\n');
}

function matrix({ systems, moves }: Audit): string {
  const columns = [...systems, ...moves];
  const mark = ({ reads, writes }: Access, field: string): string =>
    (reads.includes(field) ? 'r' : '') + (writes.includes(field) ? 'W' : '') || '·';
  return table([
    ['r reads, W writes', ...columns.map(({ name }) => name)],
    ...allFields().map((field) => [field, ...columns.map((column) => mark(column, field))]),
  ]);
}

function ties(found: Audit): string {
  return table([
    ['system', 'feeds', 'through'],
    ...found.ties
      .filter(({ from, to }) => matters(from) || matters(to))
      .map(({ from, to, fields }) => [from, to, list(fields)]),
  ]);
}

function influence(found: Audit): string {
  return table([
    [`off for ${OFF_TICKS} ticks`, 'changes the output of (from which of those ticks)'],
    ...found.influence.map(({ system, moves }) => [
      system,
      list(moves.map((moved) => `${moved.system} (${moved.tick})`)),
    ]),
  ]);
}

function quirks(found: Audit): string {
  const rows = found.quirks
    .filter(({ name }) => matters(name))
    .map(({ glyph, name, bends, feltBy, writes }) => [
      `${glyph} ${name}`,
      list(bends),
      list(feltBy),
      list(writes),
    ]);
  return table([['quirk', 'bends', 'felt by', 'writes'], ...rows]);
}

/** What fails nothing, but what the author of a quirk should know. */
function notes(found: Audit): string[] {
  const quirks = found.quirks.filter(({ name }) => matters(name));
  const unreached = quirks.flatMap(({ name, unreached }) =>
    unreached.map(({ part, file, line, code }) => {
      const place = file ? ` at ${file}:${line}` : '';
      return `${part ? `${name}’s ${part}` : 'a helper'}${place} has code that never ran, and is unchecked: ${code}`;
    }),
  );
  return [
    ...found.clashes
      .filter(({ quirks }) => quirks.some(matters))
      .map(
        ({ quirks: [one, other], fields }) =>
          `${one} and ${other} both write ${list(fields)}, and their order changes the result`,
      ),
    ...quirks.flatMap(({ name, unseen }) => {
      const spare = unseen
        .filter(({ access, field }) => !isInWholeList(quirkNamed(name)[access] ?? [], field))
        .map(({ access, field }) => `${access.slice(0, -1)} ${field}`);
      return spare.length > 0 ? `${name} declares, but was not seen to: ${list(spare)}` : [];
    }),
    ...quirks.flatMap(({ name }) =>
      (['reads', 'writes'] as const).flatMap((kind) => {
        const missing = found.undeclared.filter(
          ({ system, access, field }) => system === name && access === kind && allFields().includes(field),
        );
        return missing.length > 0
          ? `add to ${name}’s ${kind}: ${list(missing.map(({ field }) => `'${field}'`))}`
          : [];
      }),
    ),
    ...new Set(unreached),
    ...(unreached.length > 0
      ? ['to check that code, give audit a situation or a recorded run that reaches it']
      : ['all the quirks’ code ran, and so was checked']),
  ].map((line) => `note  ${line}`);
}

/** A list that the library gives is declared whole, though few quirks touch all of it. */
function isInWholeList(declared: readonly string[], field: string): boolean {
  const lists: (readonly string[])[] = [PHASE_CHANGE.reads, PHASE_CHANGE.writes, SPRING_FIELDS, TURN_FIELDS];
  return lists.some((fields) => fields.includes(field) && fields.every((each) => declared.includes(each)));
}

function verdict(found: Audit): string {
  const decorations = found.systems.filter(({ role }) => role === 'decoration').map(({ name }) => name);
  const passed = [
    'every system and move touches what it declares, and none of them, nor any quirk’s code that ran, anything else',
    'none uses Math.random or the clock, and every quirk replays and resumes',
    `${list(INTERLOCKED)} each read from, write to and move at least ${LEAST_TIES} others`,
    `${decorations.join(' and ')} write nothing`,
  ];
  const failed = [
    ...found.undeclared.map(({ system, access, field }) => {
      const mayDeclare = field.includes('.') && !decorations.includes(system);
      return `${system} ${access} ${field}, which it ${mayDeclare ? 'does not declare' : 'must never do'}`;
    }),
    ...found.unseen.map(
      ({ system, access, field }) =>
        `${system} declares that it ${access} ${field}, but never did in the games of src/study/audit/games.ts`,
    ),
    ...found.impure.map(({ system, uses }) => `${system} uses ${uses}, so its games cannot be replayed`),
    ...found.unrepeatable.map(({ quirk, why }) => `${quirk} does not repeat: ${why}`),
    ...found.loose.map((name) => `${name} must read from and write to at least ${LEAST_TIES} other systems`),
    ...found.weak.map((name) => `${name} must change the output of at least ${LEAST_TIES} other systems`),
  ];
  const lines = found.ok ? passed.map((line) => `ok    ${line}`) : failed.map((line) => `FAIL  ${line}`);
  return [`Watched ${found.ticks} ticks of ${found.games} games.`, ...lines, ...notes(found)].join('\n');
}

function list(names: readonly string[]): string {
  return names.join(', ') || '-';
}
