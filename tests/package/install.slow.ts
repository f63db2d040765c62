import { execFileSync, spawn } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { octave } from '../support/cli.ts';

const root = mkdtempSync(join(tmpdir(), 'octave-'));
const clone = join(root, 'clone');
// As a stranger's shell would be: nothing of this test run's npm or Vite.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|NODE_ENV|VITEST)/.test(name)),
);
const sh = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

beforeAll(() => {
  const left = ['node_modules', 'dist', '.git', '.cache'];
  cpSync('.', clone, { recursive: true, filter: (path) => !left.includes(basename(path)) });
  sh(clone, 'git', 'init', '-q');
  sh(clone, 'git', 'add', '.');
  sh(
    clone,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@example.com',
    '-c',
    'commit.gpgsign=false',
    'commit',
    '-qm',
    'All',
  );
});
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** Starts a command that serves the game, and gives the address that it prints. */
function served(cwd, command, args, more = {}) {
  const server = spawn(command, args, { cwd, env: { ...env, ...more }, detached: true });
  onTestFinished(() => process.kill(-server.pid));
  return new Promise((found, failed) => {
    let printed = '';
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (chunk) => {
        printed += chunk;
        const address = /http:\/\/localhost:\d+\//.exec(printed);
        if (address) found(address[0]);
      });
    }
    server.on('exit', () => failed(new Error(printed)));
  });
}

const textAt = async (address) => (await fetch(address)).text();

test('on a fresh clone, npm start installs, builds, serves and opens the game', async () => {
  const bin = join(root, 'bin');
  const opened = join(root, 'opened');
  mkdirSync(bin);
  writeFileSync(join(bin, 'open'), `#!/bin/sh\necho "$1" > '${opened}'`, { mode: 0o755 });
  // With no desktop, xdg-open starts whatever BROWSER names. On a Mac, `open` is looked for on the PATH.
  const desktop = {
    PATH: bin + delimiter + env.PATH,
    BROWSER: join(bin, 'open'),
    XDG_CURRENT_DESKTOP: 'X-Generic',
    DISPLAY: '',
    WAYLAND_DISPLAY: '',
  };
  const address = await served(clone, 'npm', ['start'], desktop);
  expect(await textAt(address)).toContain('<title>OCTAVE</title>');
  await expect.poll(() => existsSync(opened) && readFileSync(opened, 'utf8').trim()).toBe(address);
});

function tarball() {
  rmSync(join(clone, 'node_modules'), { recursive: true, force: true });
  return join(clone, sh(clone, 'npm', 'pack', '--silent').trim().split('\n').at(-1));
}

const USE = `
import { advance, beginRun, play, type State, stateOf } from 'octave-game';
const run = beginRun({ seed: 'octave' });
advance(run, 50);
const state: State = stateOf(run);
console.log(state.hash);
const descent = stateOf(beginRun({ seed: 'octave', descent: true }));
const added: unknown[] = [descent.descent?.offers, descent.standing?.verdict];
try {
  // @ts-expect-error: the types know the four spends.
  play(run, ['attack', 1]);
} catch (error) {
  console.log(String(error));
}
`;

test.each([
  ['tarball', tarball],
  ['git', () => `git+${pathToFileURL(clone)}`],
])('installed from its %s, it serves, simulates and imports with types', async (name, source) => {
  const project = join(root, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  sh(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source());
  const command = join(project, 'node_modules/.bin/octave-game');
  const { hash } = JSON.parse(octave('sim', '--ticks', '50', '--json').stdout);

  expect(JSON.parse(sh(project, command, 'sim', '--ticks', '50', '--json')).hash).toBe(hash);
  expect(await textAt(await served(project, command, ['--port', '0']))).toContain('<title>OCTAVE</title>');
  writeFileSync(join(project, 'use.ts'), USE);
  sh(project, resolve('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts');
  expect(sh(project, 'node', 'use.js')).toMatch(new RegExp(`^${hash}\nBadInput: .*"attack"`));
});
