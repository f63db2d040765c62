import { type JSONVisitor, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { BadInput, quoted } from '../../../components/bad-input.ts';

/** Far above a ten-hour run, and still quick to parse. */
export const FILE_LIMIT = 32 * 1024 * 1024;
/** A run's long lists. Their schemas set exact limits, and these are only past any that could be valid. */
const LONG_LISTS: readonly unknown[] = ['actions', 'checks'];
const ITEM_LIMIT = 1_100_000;
const LONGEST_ACTION = 5;
/** All the rest of a run is under 6,000 values. */
const VALUE_LIMIT = 50_000;
const DEPTH_LIMIT = 100;
const AS_TYPED = { allowTrailingComma: true };

export function assertFileSize(bytes: number, source: string): void {
  if (bytes > FILE_LIMIT)
    throw new BadInput(`${source}: is larger than the limit of ${FILE_LIMIT / 1024 / 1024} MB`);
}

/** Parses JSON, which may have comments and trailing commas. */
export function parseJson(text: string, source: string): unknown {
  assertFileSize(text.length, source);
  if (text.trim() === '') throw new BadInput(`${source}: is empty`);
  visit(text, inspector(source), AS_TYPED);
  try {
    // Several times faster, for all that a program wrote.
    return JSON.parse(text);
  } catch {
    return parse(text, [], AS_TYPED);
  }
}

/** Refuses what is malformed, ambiguous or too large to hold, as the text goes by and before any of it is built. */
function inspector(source: string): JSONVisitor {
  /** The lists and objects that are open, each with the keys that it has had. */
  const open: { keys?: Set<string>; key?: string }[] = [];
  let [items, parts, values] = [0, 0, 0];
  function refuse(fault: string, line: number, column: number): never {
    throw new BadInput(`${source}: is not valid JSON (${fault} at line ${line + 1}, column ${column + 1})`);
  }
  function count(isLiteral: boolean): void {
    const isInLongList = (depth: number): boolean => LONG_LISTS.includes(open.at(-1 - depth)?.key);
    if (isInLongList(1)) items++;
    else if (isLiteral && isInLongList(2)) parts++;
    else values++;
    if (items > ITEM_LIMIT || parts > ITEM_LIMIT * LONGEST_ACTION)
      throw new BadInput(`${source}: has over ${ITEM_LIMIT} actions and checks`);
    if (values > VALUE_LIMIT)
      throw new BadInput(`${source}: has over ${VALUE_LIMIT} values besides its actions and checks`);
  }
  function enter(_offset: number, _length: number, line: number, column: number): void {
    count(false);
    if (open.push({}) > DEPTH_LIMIT) refuse('nested too deep', line, column);
  }
  return {
    onArrayBegin: enter,
    onObjectBegin: enter,
    onArrayEnd: () => void open.pop(),
    onObjectEnd: () => void open.pop(),
    onLiteralValue: () => count(true),
    onObjectProperty(key, _offset, _length, line, column) {
      const object = open[open.length - 1];
      object.keys ??= new Set();
      if (object.keys.has(key)) refuse(`${quoted(key)} is given twice`, line, column);
      if (key === '__proto__') refuse('"__proto__" cannot be a key', line, column);
      object.keys.add(key);
      object.key = key;
    },
    onError: (code, _offset, _length, line, column) =>
      refuse(
        printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase(),
        line,
        column,
      ),
  };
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
