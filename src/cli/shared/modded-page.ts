import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import * as library from '../../index.ts';
import { builtFile, readText } from './files.ts';

/** The game as one file, with the mods' text where src/ui/browser/mods.ts looks for it. `more` is markup for the head. */
export function pageWith(mods: readonly string[], more = ''): string {
  const page = readFileSync(builtFile('index.html'), 'utf8');
  if (mods.length === 0) return page;
  const sources = mods.map((path) => ({ file: basename(path), source: readText(path) }));
  // The library is already inside the page, so 'octave-game' maps to a small module that re-exports it.
  const relay = `export const { ${Object.keys(library).join(', ')} } = globalThis.octaveLibrary;`;
  const imports = { 'octave-game': `data:text/javascript,${encodeURIComponent(relay)}` };
  const added =
    jsonScript('type="importmap"', { imports }) + jsonScript('type="application/json" id="mods"', sources);
  return page.replace('<script', () => `${added}${more}<script`);
}

/** With no `<` in it, no text can end the element early. */
function jsonScript(attributes: string, value: unknown): string {
  return `<script ${attributes}>${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>\n`;
}
