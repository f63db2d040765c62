import { type JSONVisitor, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { BadInput } from '../../../components/bad-input.ts';

/** Far above a ten-hour run, and still quick to parse. */
export const FILE_LIMIT = 32 * 1024 * 1024;
/** Actions and checks have limits of their own. All the rest of a run is under 6,000 values. */
const VALUE_LIMIT = 50_000;

export function assertFileSize(bytes: number, source: string): void {
  if (bytes > FILE_LIMIT)
    throw new BadInput(`${source}: is larger than the limit of ${FILE_LIMIT / 1024 / 1024} MB`);
}

export function parseJson(text: string, source: string): unknown {
  assertFileSize(text.length, source);
  if (text.trim() === '') throw new BadInput(`${source}: is empty`);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    value = parseTyped(text, source);
  }
  assertFewValues(value, source);
  return value;
}

const AS_TYPED = { allowTrailingComma: true };
const DEPTH_LIMIT = 100;

/**
 * Parses JSON with comments and trailing commas. It is slower than `JSON.parse`, but reports the line and column of an
 * error.
 */
function parseTyped(text: string, source: string): unknown {
  function refuse(fault: string, line: number, column: number): never {
    throw new BadInput(`${source}: is not valid JSON (${fault} at line ${line + 1}, column ${column + 1})`);
  }
  let depth = 0;
  const enter = (_offset: number, _length: number, line: number, column: number): void => {
    if (++depth > DEPTH_LIMIT) refuse('nested too deep', line, column);
  };
  const leave = (): void => void depth--;
  const visitor: JSONVisitor = {
    onArrayBegin: enter,
    onObjectBegin: enter,
    onArrayEnd: leave,
    onObjectEnd: leave,
    onError: (code, _offset, _length, line, column) =>
      refuse(
        printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase(),
        line,
        column,
      ),
  };
  visit(text, visitor, AS_TYPED);
  return parse(text, [], AS_TYPED);
}

/** Refuses a value with too many parts. A schema collects every error, so millions of bad values would exhaust memory. */
function assertFewValues(root: unknown, source: string): void {
  const values = [root];
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    for (const [name, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      if (name !== 'actions' && name !== 'checks') values.push(inner);
      if (values.length > VALUE_LIMIT)
        throw new BadInput(`${source}: has over ${VALUE_LIMIT} values besides its actions and checks`);
    }
  }
}

export function hasField<Name extends string>(input: unknown, name: Name): input is Record<Name, unknown> {
  return typeof input === 'object' && input !== null && name in input;
}

/** The same text for the same value, in whatever order its fields were written. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_, item) =>
    item?.constructor === Object
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1)))
      : item,
  );
}
