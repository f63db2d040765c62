import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { BadInput } from '../../../components/bad-input.ts';
import type { ModScript, PageScripts } from '../../../components/mod-scripts.ts';
import { builtFile } from './files.ts';
import { isPath, type Modules, scriptOf } from './modules.ts';

/** Bundles the user's code as it now stands. What will not bundle is a fault for the page to show. */
export async function pageScripts(
  { mod = [], bot = '' }: Modules,
  onFile?: (path: string) => void,
): Promise<PageScripts> {
  const faults: string[] = [];
  async function scriptsOf(paths: readonly string[], countLaps: boolean): Promise<ModScript[]> {
    const scripts: ModScript[] = [];
    for (const path of paths) {
      try {
        scripts.push(await scriptOf(path, { target: 'page', countLaps, onFile }));
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        faults.push(error.message);
      }
    }
    return scripts;
  }
  const [mods, bots] = [await scriptsOf(mod, true), await scriptsOf([bot].filter(isPath), false)];
  return { mods, bots: bots.map(withoutFolders), faults };
}

/** A bundle or a bot's link gets passed on, and should not tell where its author keeps their files. */
export function withoutFolders(script: ModScript): ModScript {
  return {
    ...script,
    file: basename(script.file),
    lines: script.lines.map((line) => line && [basename(line[0]), line[1]]),
  };
}

/** The game as one file, with the scripts where src/ui/browser/mods.ts looks for them. `more` is markup for the head. */
export function pageWith(scripts?: PageScripts, more = ''): string {
  const page = readFileSync(builtFile('index.html'), 'utf8');
  if (!scripts) return page;
  // With no `<` in it, no text can end the element early.
  const json = JSON.stringify(scripts).replaceAll('<', '\\u003c');
  return page.replace(
    '<script',
    () => `<script type="application/json" id="mods">${json}</script>\n${more}<script`,
  );
}
