import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.ts';

/** An installed checkout, whose `npm` only says that it was called. Gives what the installer prints under a Node. */
function checkout() {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  for (const name of ['package-lock.json', 'node_modules/.package-lock.json'])
    writeFileSync(join(cwd, name), '{}');
  writeFileSync(join(cwd, 'npm'), '#!/bin/sh\necho npm "$1"', { mode: 0o755 });
  return (version) => {
    const posing = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
    const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH };
    const args = ['--import', posing, resolve('tools/install.js')];
    return spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' }).stderr;
  };
}

test('the installer names a Node that will not do', () => {
  const under = checkout();
  for (const version of ['20.18.3', '21.7.3', '22.11.0'])
    expect(under(version)).toContain(`this is ${version}`);
});

test('it installs again when Node has changed, and only then', () => {
  const printed = ['20.19.0', '20.19.0', '22.12.0', '22.12.0', '26.0.0'].map(checkout());
  expect(printed).toEqual(['', '', 'npm ci\n', '', 'npm ci\n']);
});
