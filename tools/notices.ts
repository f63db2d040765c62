import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';

/** Ends the page with the licence of every package that was bundled into it, and of `others` that join it later. */
export function notices(others: readonly string[]): Plugin {
  return {
    name: 'notices',
    transformIndexHtml: {
      order: 'post',
      handler(html, { chunk }) {
        const folders = [
          ...(chunk?.moduleIds ?? []),
          ...others.map((name) => resolve('node_modules', name)),
        ].flatMap((id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
        const text = [...new Set(folders)].sort().map(noticeOf).join('\n\n\n');
        // Two dashes in a row may not stand in a comment.
        return `${html}<!--\nThis file includes these packages, unchanged.\n\n\n${text.replace(/-{2,}/g, '')}\n-->\n`;
      },
    },
  };
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} has no licence file`);
  return `${name} ${version}, ${license}. Its source is in the npm package of that name and version.\n\n${shortForm(read(file))}`;
}

/** The Mozilla licence runs to 16 KB, and gives a notice of three lines to stand in for it. */
function shortForm(licence: string): string {
  return /^ *This Source Code Form is subject to[\s\S]*?2\.0\/\./m.exec(licence)?.[0] ?? licence;
}
