import { quirkNamed } from '../../engine/quirks/installed.ts';
import { modQuirks } from '../../engine/quirks/mods.ts';
import { text } from '../svg-text.ts';
import type { Audit } from './audit.ts';
import { type Access, allFields, BOOKKEEPING, inTickOrder } from './interlock.ts';
import { colourOf, RING_SIZE, ringOf } from './ring.ts';

export const DIAGRAM_PATH = 'docs/interlock.svg';

const MARGIN = 40;
const MATRIX = { left: 690, marks: 852, top: 128, row: 19, column: 32 };
const [INK, SOFT, GROUND, STRIPE] = ['#e6ebff', '#97a3c9', '#05070f', '#0e1428'];

/** The picture in the docs, with any mods' quirks: the ring of ties, beside the matrix of systems by fields. */
export function diagramOf({ systems, quirks, ties }: Audit): string {
  const mods = quirks.filter(({ name }) => modQuirks().includes(name));
  const rules = inTickOrder<Access>(
    systems.filter(({ role }) => role === 'rule'),
    mods.map((mod) => [quirkNamed(mod.name), mod]),
  );
  const silent = systems.filter(({ role, writes }) => role === 'decoration' && writes.length === 0);
  const fields = allFields().filter((field) => rules.some((rule) => touches(rule, field)));
  const bottom = Math.max(MATRIX.top + fields.length * MATRIX.row, RING_SIZE + 130);
  const height = bottom + 76;
  return `${[
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${widthFor(rules)} ${height}" font-family="system-ui, sans-serif" font-size="14" fill="${SOFT}" role="img">`,
    '<title>Which system feeds which, and the fields that each reads and writes</title>',
    `<rect width="${widthFor(rules)}" height="${height}" rx="14" fill="${GROUND}"/>`,
    text(MARGIN, 58, 'The interlock', `font-size="28" font-weight="600" fill="${INK}"`),
    text(MARGIN, 84, 'One tick runs clockwise from 1. Measured by watching games.'),
    `<g transform="translate(${MARGIN - 10} 126)">\n${ringOf(
      rules.map(({ name }) => name),
      ties,
    )}\n</g>`,
    text(MARGIN, bottom + 22, 'A thread tapers from a writer to its reader, wider for more fields.'),
    text(
      MARGIN,
      bottom + 44,
      `Outside the ring, and writing nothing: ${silent.map(({ name }) => name).join(', ')}.`,
    ),
    ...rules.map(heading),
    ...fields.map((field, row) => matrixRow(field, row, fields[row - 1], rules)),
    legend(bottom + 22),
    text(MATRIX.left, bottom + 44, '* Bookkeeping, which never counts as a tie.'),
    '</svg>',
  ].join('\n')}\n`;
}

function widthFor(rules: readonly Access[]): number {
  return MATRIX.marks + rules.length * MATRIX.column + 24;
}

function touches({ reads, writes }: Access, field: string): boolean {
  return reads.includes(field) || writes.includes(field);
}

function heading({ name }: Access, column: number): string {
  const place = `translate(${MATRIX.marks + column * MATRIX.column + 2} ${MATRIX.top - 8}) rotate(-62)`;
  return text(0, 0, name, `transform="${place}" fill="${colourOf(column)}" font-weight="600"`);
}

function matrixRow(field: string, row: number, above: string | undefined, rules: readonly Access[]): string {
  const [store, key] = field.split('.');
  const top = MATRIX.top + row * MATRIX.row;
  const middle = top + MATRIX.row / 2;
  const width = widthFor(rules) - MARGIN + 8 - MATRIX.left;
  const opensStore = !above?.startsWith(`${store}.`);
  return [
    row % 2
      ? ''
      : `<rect x="${MATRIX.left}" y="${top}" width="${width}" height="${MATRIX.row}" fill="${STRIPE}"/>`,
    opensStore ? `<path d="M${MATRIX.left - 16} ${top}h${width + 16}" stroke="#435890"/>` : '',
    opensStore ? text(MATRIX.left + 44, middle + 5, store, 'text-anchor="end" font-size="13"') : '',
    text(
      MATRIX.left + 54,
      middle + 5,
      key + (BOOKKEEPING.includes(field) ? ' *' : ''),
      `fill="${INK}" font-size="13"`,
    ),
    ...rules.map(({ reads, writes }, column) =>
      mark(
        MATRIX.marks + column * MATRIX.column,
        middle,
        reads.includes(field),
        writes.includes(field),
        colourOf(column),
      ),
    ),
  ].join('');
}

function mark(x: number, y: number, reads: boolean, writes: boolean, colour: string): string {
  const ring = `<circle cx="${x}" cy="${y}" r="6.5" fill="none" stroke="${colour}" stroke-width="1.3"/>`;
  const dot = `<circle cx="${x}" cy="${y}" r="4" fill="${colour}"/>`;
  return (reads ? ring : '') + (writes ? dot : '');
}

function legend(y: number): string {
  const entry = (x: number, reads: boolean, writes: boolean, label: string): string =>
    mark(x + 7, y - 5, reads, writes, INK) + text(x + 21, y, label);
  return (
    entry(MATRIX.left, true, false, 'reads') +
    entry(MATRIX.left + 90, false, true, 'writes') +
    entry(MATRIX.left + 180, true, true, 'both')
  );
}
