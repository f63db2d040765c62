import { closeSync, fstatSync, openSync, readSync, statSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { BadInput } from '../../../components/bad-input.ts';
import { assertFileSize, FILE_LIMIT, parseJson } from '../../engine/input/json.ts';
import { decodeText } from '../../engine/input/text.ts';

/** In place of a path: stdin, or stdout. */
export const STANDARD_STREAM = '-';

/** The files read so far, by device and inode, so that another path to the same file is recognised. */
const inputs = new Set<string>();

function identityOf(path: string): string {
  const options = { bigint: true, throwIfNoEntry: false } as const;
  const stats = path === STANDARD_STREAM ? fstatSync(0, options) : statSync(path, options);
  return stats?.isFile() ? `${stats.dev}:${stats.ino}` : '';
}

/** The build puts the page, the library and the workers beside this code. */
export function builtFile(name: string): URL {
  return new URL(name, import.meta.url);
}

/** What an error calls a file. */
export function nameOf(path: string): string {
  return path === STANDARD_STREAM ? 'stdin' : path;
}

export function readText(path: string): string {
  const bytes = onFile(nameOf(path), 'read', () => {
    inputs.add(identityOf(path));
    return readToLimit(path);
  });
  assertFileSize(bytes.length, nameOf(path));
  return decodeText(bytes, nameOf(path));
}

/** Stops one byte past the limit, since a pipe or a device has no size and may never end. */
function readToLimit(path: string): Uint8Array {
  const file = path === STANDARD_STREAM ? 0 : openSync(path, 'r');
  const bytes = Buffer.allocUnsafe(FILE_LIMIT + 1);
  let length = 0;
  try {
    for (let got = 1; got > 0; length += got) got = readSync(file, bytes.subarray(length));
  } finally {
    if (file !== 0) closeSync(file);
  }
  return bytes.subarray(0, length);
}

export function readJson(path: string): unknown {
  return parseJson(readText(path), nameOf(path));
}

/** Call it before long work, so that a refusal costs nothing. */
export function assertNotInput(path: string): void {
  const identity = path !== STANDARD_STREAM && onFile(path, 'written', () => identityOf(path));
  if (identity && inputs.has(identity))
    throw new BadInput(`${path}: is read by this command, so it will not be written over`);
}

export function writeText(path: string, text: string): void {
  assertNotInput(path);
  if (path === STANDARD_STREAM) process.stdout.write(text);
  else onFile(path, 'written', () => writeFileSync(path, text));
}

export function writeJson(path: string, value: unknown): void {
  writeText(path, `${JSON.stringify(value)}\n`);
}

function onFile<T>(path: string, done: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new BadInput(`${path}: cannot be ${done} (${reason})`) : error;
  }
}
