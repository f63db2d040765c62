import { type Audit, runAudit } from '../../audit/audit.ts';
import { type Access, allFields, INTERLOCKED, LEAST_TIES } from '../../audit/interlock.ts';
import { type CommonFlags, command, fail, print } from '../command.ts';
import { table } from '../print.ts';

export default command(
  'audit',
  'watch games, and hold each system, move and quirk to what it declares',
).action((flags: CommonFlags) => {
  const found = runAudit();
  print(flags, found, () => describeAudit(found));
  if (!found.ok) fail();
});

export function describeAudit(found: Audit): string {
  return [matrix(found), ties(found), quirks(found), verdict(found)].join('\n\n');
}

function matrix({ systems }: Audit): string {
  const mark = ({ reads, writes }: Access, field: string): string =>
    (reads.includes(field) ? 'r' : '') + (writes.includes(field) ? 'W' : '') || '·';
  return table([
    ['r reads, W writes', ...systems.map(({ name }) => name)],
    ...allFields().map((field) => [field, ...systems.map((system) => mark(system, field))]),
  ]);
}

function ties({ systems }: Audit): string {
  return table([
    ['system', 'reads from', 'writes to'],
    ...systems.map(({ name, readsFrom, writesTo }) => [name, list(readsFrom), list(writesTo)]),
  ]);
}

function quirks(found: Audit): string {
  return table([
    ['quirk', 'bends', 'felt by'],
    ...found.quirks.map(({ glyph, name, bends, feltBy }) => [`${glyph} ${name}`, list(bends), list(feltBy)]),
  ]);
}

function verdict({ ok, undeclared, unseen, loose, systems, games, ticks }: Audit): string {
  const decorations = systems.filter(({ role }) => role === 'decoration').map(({ name }) => name);
  const passed = [
    'ok    every system touches what it declares, and nothing else',
    `ok    ${list(INTERLOCKED)} each read from and write to at least ${LEAST_TIES} others`,
    `ok    ${decorations.join(' and ')} write nothing`,
  ];
  const failed = [
    ...undeclared.map(({ system, access, field }) => {
      const mayDeclare = field.includes('.') && !decorations.includes(system);
      return `FAIL  ${system} ${access} ${field}, which it ${mayDeclare ? 'does not declare' : 'must never do'}`;
    }),
    ...unseen.map(
      ({ system, access, field }) => `FAIL  ${system} declares that it ${access} ${field}, but never did`,
    ),
    ...loose.map((name) => `FAIL  ${name} must read from and write to at least ${LEAST_TIES} other systems`),
  ];
  return [`Watched ${ticks} ticks of ${games} games.`, ...(ok ? passed : failed)].join('\n');
}

function list(names: readonly string[]): string {
  return names.join(', ') || '-';
}
