import { register } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BadInput } from '../../../components/bad-input.ts';
import { installMod } from '../../engine/quirks/mods.ts';
import type { Bot } from '../../players/bots/bot.ts';
import { botNamed, installBot } from '../../players/bots/bots.ts';
import { guardedBot } from '../../players/guarded.ts';
import { whyUnloaded } from './blame.ts';
import { builtFile, readText, STANDARD_STREAM } from './files.ts';
import hooks from './module-hooks.js?raw';

/** The user's own code that a command was given. Each worker loads it afresh. */
export interface Modules {
  readonly mod?: readonly string[];
  readonly bot?: string;
}

let hooked = false;

/** Imports a user's module. `use` is added to its URL, for module-hooks.js to read. */
async function defaultExportOf(path: string, use: 'node' | 'page'): Promise<unknown> {
  if (path === STANDARD_STREAM) throw new BadInput('a mod must be a file, and cannot come from stdin');
  const source = readText(path);
  if (!hooked) {
    register(`data:text/javascript,${encodeURIComponent(hooks)}`, { data: builtFile('index.js').href });
    hooked = true;
  }
  const url = `${pathToFileURL(resolve(path))}?for=${use}`;
  const module = await import(/* @vite-ignore */ url).catch((error: unknown) => {
    throw new BadInput(`${path}: cannot be loaded (${whyUnloaded(error, source)})`);
  });
  return module.default;
}

export async function loadMods(paths: readonly string[] = []): Promise<void> {
  for (const path of paths) installMod(await defaultExportOf(path, 'node'), path);
}

/** Also refuses a mod that the page could not run. */
export async function loadModsForPage(paths: readonly string[] = []): Promise<void> {
  for (const path of paths) installMod(await defaultExportOf(path, 'page'), path);
}

/** Makes sure that `botNamed(name)` gives a bot. A name with a dot or a slash is a module's path. */
export async function loadBot(name: string): Promise<void> {
  if (/[./\\]/.test(name)) {
    const exported = await defaultExportOf(name, 'node');
    installBot(name, () => {
      const bot: Partial<Bot> | undefined = typeof exported === 'function' ? exported() : exported;
      if (typeof bot?.move === 'function') return guardedBot(bot as Bot, name);
      throw new BadInput(
        `${name}: must export by default a bot, { aim, move }, or a function that makes one`,
      );
    });
  }
  botNamed(name);
}
