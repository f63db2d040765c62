import type { ModScript } from '../../../components/mod-scripts.ts';
import { defaultExportOf, installMod } from '../../engine/quirks/mods.ts';
import * as library from '../../index.ts';
import { botNamed } from '../../players/bots/bots.ts';
import { installUsersBot } from '../../players/guarded.ts';
import type { Bundling } from './bundler.ts';

/** The user's own code that a command was given. Each worker loads it afresh. */
export interface Modules {
  readonly mod?: readonly string[];
  readonly bot?: string;
}

/** The bundler is slow to load, and most commands never need it. */
export async function scriptOf(path: string, how: Bundling): Promise<ModScript> {
  return (await import('./bundler.ts')).bundle(path, how);
}

export async function loadMods(
  paths: readonly string[] = [],
  target: Bundling['target'] = 'node',
): Promise<void> {
  for (const path of paths) await installMod(await scriptOf(path, { target, countLaps: true }), library);
}

/** Also refuses a mod that the page could not run. */
export function loadModsForPage(paths?: readonly string[]): Promise<void> {
  return loadMods(paths, 'page');
}

/** A bot's name with a dot or a slash is a module's path. */
export function isPath(bot: string): boolean {
  return /[./\\]/.test(bot);
}

/** Makes sure that `botNamed(name)` gives a bot. */
export async function loadBot(name: string, target: Bundling['target'] = 'node'): Promise<void> {
  if (isPath(name))
    installUsersBot(name, await defaultExportOf(await scriptOf(name, { target, countLaps: false }), library));
  botNamed(name);
}
