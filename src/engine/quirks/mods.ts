import type { Quirk } from '../../../components/quirk.ts';
import { installQuirks } from './installed.ts';

const names = new Set<string>();
const files = new Set<string>();

/** Installs what a mod exports by default: a quirk, or a list of them. */
export function installMod(exported: unknown, file: string): void {
  const quirks = [exported].flat() as Quirk[];
  installQuirks(quirks, file);
  for (const { name } of quirks) names.add(name);
  files.add(file);
}

export function modFiles(): string[] {
  return [...files];
}

/** The names of the quirks that mods have brought. */
export function modQuirks(): string[] {
  return [...names];
}

/** A list of quirks' names, with those that mods have brought added to it. */
export function withMods(pool: readonly string[]): readonly string[] {
  return names.size === 0 ? pool : [...new Set([...pool, ...names])].sort();
}
