import { BadInput } from '../../components/bad-input.ts';

/** Far above a ten-hour run, and still quick to parse. */
export const FILE_LIMIT = 32 * 1024 * 1024;

export function assertFileSize(bytes: number, source: string): void {
  if (bytes > FILE_LIMIT)
    throw new BadInput(`${source}: is larger than the limit of ${FILE_LIMIT / 1024 / 1024} MB`);
}

export function parseJson(text: string, source: string): unknown {
  assertFileSize(text.length, source);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new BadInput(
      `${source}: is not valid JSON (${(error as Error).message.replace(/[\s\p{Cc}]+/gu, ' ')})`,
    );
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
