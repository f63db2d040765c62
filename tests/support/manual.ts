import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchFolder } from './cli.ts';

/** The code of a page's fenced blocks of one kind. */
export function blocksIn(page, kind) {
  const fenced = new RegExp(`\`\`\`${kind}\\n(.*?)\`\`\``, 'gs');
  return [...readFileSync(page, 'utf8').matchAll(fenced)].map(([, code]) => code);
}

/** A reader's own folder, with the built package installed. */
export function readersFolder() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/octave-game'), 'junction');
  return folder;
}

/** A line of the manual, as it has to be typed in that folder. */
export const asInstalled = (line) =>
  line.replace(/^(npx )?octave-game/, 'node node_modules/octave-game/dist/cli.js');
