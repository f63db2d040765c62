import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { getSystemErrorMap } from 'node:util';
import { BadInput } from '../../components/bad-input.ts';
import { assertFileSize, parseJson } from '../input/json.ts';
import { installQuirk } from '../quirks/installed.ts';

export function readJson(path: string): unknown {
  const bytes = onFile(path, 'read', () => {
    assertFileSize(statSync(path).size, path);
    return readFileSync(path);
  });
  return parseJson(new TextDecoder().decode(bytes), path);
}

export function writeJson(path: string, value: unknown): void {
  onFile(path, 'written', () => writeFileSync(path, `${JSON.stringify(value)}\n`));
}

/** Installs the quirk that each module exports by default. */
export async function loadMods(paths: readonly string[] = []): Promise<void> {
  for (const path of paths) {
    const mod = await import(/* @vite-ignore */ pathToFileURL(resolve(path)).href).catch((error: Error) => {
      throw new BadInput(`${path}: cannot be loaded (${error.message.split(/\n| imported from /)[0]})`);
    });
    installQuirk(mod.default, path);
  }
}

function onFile<T>(path: string, done: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new BadInput(`${path}: cannot be ${done} (${reason})`) : error;
  }
}
