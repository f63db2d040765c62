import { type JSONVisitor, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { BadInput, quoted } from '../../../components/bad-input.ts';

/** Far above a ten-hour run, and still quick to parse. */
export const FILE_LIMIT = 32 * 1024 * 1024;
/** The most items in either of a run's long lists, its actions and its checks. */
export const LIST_LIMIT = 500_000;
/** The values in such lists: room for a run's actions and its board's, at six values each, and for its checks. */
const LISTED_LIMIT = 13 * LIST_LIMIT;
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

/** A list or an object that has begun and not yet ended. */
interface Open {
  readonly long: boolean;
  items: number;
  keys?: Set<string>;
  key?: string;
}

/** Refuses what is malformed, ambiguous or too large to hold, as the text goes by and before any of it is built. */
function inspector(source: string): JSONVisitor {
  const open: Open[] = [];
  let [listed, values] = [0, 0];
  function refuse(fault: string, line: number, column: number): never {
    throw new BadInput(`${source}: is not valid JSON (${fault} at line ${line + 1}, column ${column + 1})`);
  }
  function count(isLiteral: boolean): void {
    const [holder, outer] = [open.at(-1), open.at(-2)];
    if (holder?.long && ++holder.items > LIST_LIMIT)
      throw new BadInput(`${source}: has over ${LIST_LIMIT} ${outer?.key}`);
    if (holder?.long || (isLiteral && outer?.long)) listed++;
    else values++;
    if (listed > LISTED_LIMIT) throw new BadInput(`${source}: has too many actions and checks`);
    if (values > VALUE_LIMIT)
      throw new BadInput(`${source}: has over ${VALUE_LIMIT} values besides its actions and checks`);
  }
  function enter(_offset: number, _length: number, line: number, column: number): void {
    count(false);
    const name = open.at(-1)?.key;
    if (open.push({ long: name === 'actions' || name === 'checks', items: 0 }) > DEPTH_LIMIT)
      refuse('nested too deep', line, column);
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
