import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { asInstalled, blocksIn, readersFolder } from './support/manual.ts';

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith('.md'),
);
// These need files of the reader’s own, so tests/package/install.slow.ts and tests/cli/first-mod.test.ts follow them.
const FOLLOWED_ELSEWHERE = ['README.md', 'docs/quirks.md'];

const textOf = (page) => readFileSync(page, 'utf8');
const examples = (kind) =>
  PAGES.filter((page) => !FOLLOWED_ELSEWHERE.includes(page)).flatMap((page) =>
    blocksIn(page, kind).map((code) => [page, code]),
  );

/** A reader's folder, with the package installed and a rules file at hand. */
function readersShell() {
  const cwd = readersFolder();
  writeFileSync(join(cwd, 'rules.json'), '{ "friction": 0.1 }');
  return (command, input) => execSync(command, { cwd, input, encoding: 'utf8', stdio: 'pipe' });
}

test.each(examples('sh'))('the commands in %s succeed', (_, code) => {
  const shell = readersShell();
  for (const line of code.trim().split('\n')) expect(shell(asInstalled(line)), line).not.toBe('');
});

test.each(examples('js'))('the program in %s prints what its comments say', (_, code) => {
  const promised = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  expect(readersShell()('node --input-type=module', code)).toBe(promised.join(''));
});

function anchorsOf(page) {
  return [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const links = [...textOf(page).matchAll(/\]\(([^)#:]*)(?:#([^)]*))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
