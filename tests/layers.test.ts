import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './support/cli.ts';

// Plants an import from every folder to every other in a scratch tree, and asks the linter which of them it allows.

const LAYERS = [
  'components',
  'systems',
  'src/engine',
  'src/modes',
  'src/players',
  'src/study',
  'src/cli',
  'src/ui',
];

function foldersIn(parent) {
  const found = readdirSync(parent, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return found.map(({ name }) => `${parent}/${name}`);
}

/** A layer's root files count as one folder. */
const FOLDERS = [...LAYERS.flatMap((layer) => [layer, ...foldersIn(layer)]), ...foldersIn('src/ui/screens')];
const layerOf = (folder) => LAYERS.find((layer) => folder.startsWith(layer)) ?? folder;
/** The page and the command stand side by side. */
const rankOf = (folder) => Math.min(LAYERS.indexOf('src/cli'), LAYERS.indexOf(layerOf(folder)));
const holderOf = (folder) => FOLDERS.findLast((each) => folder === each || folder.startsWith(`${each}/`));

function allowedImports() {
  const tree = scratchFolder();
  const { vcs: _, ...config } = JSON.parse(readFileSync('biome.json', 'utf8'));
  writeFileSync(join(tree, 'biome.json'), JSON.stringify(config));
  const nested = FOLDERS.filter((folder) => folder !== layerOf(folder)).flatMap(foldersIn);
  const planted = [...FOLDERS, ...nested.filter((folder) => !FOLDERS.includes(folder))].flatMap((from) =>
    FOLDERS.filter((to) => to !== holderOf(from)).map((to, index) => {
      const file = `${from}/planted-${index}.ts`;
      const target = relative(from, `${to}/target.ts`).replace(/^(?!\.)/, './');
      mkdirSync(join(tree, from), { recursive: true });
      writeFileSync(join(tree, file), `import { target } from '${target}';\n`);
      return { file, from: holderOf(from), to };
    }),
  );
  const flags = ['lint', '--only=style/noRestrictedImports', '--reporter=github', '--max-diagnostics=none'];
  const { stdout } = spawnSync(resolve('node_modules/.bin/biome'), flags, { cwd: tree, encoding: 'utf8' });
  return planted.filter(({ file }) => !stdout.includes(`${file},`));
}

test('the linter allows an import only down the layers, and lets no folders of a layer form a cycle', () => {
  const allowed = allowedImports();
  const across = allowed.filter(({ from, to }) => layerOf(from) !== layerOf(to));
  expect(across.filter(({ from, to }) => rankOf(to) >= rankOf(from))).toEqual([]);
  expect(across).toContainEqual(expect.objectContaining({ from: 'src/study/gates', to: 'src/engine/run' }));

  // Take away the folders that import none of those left. Any that remain lie on a cycle, or above one.
  let left = FOLDERS;
  for (const _ of FOLDERS)
    left = left.filter((folder) => allowed.some(({ from, to }) => from === folder && left.includes(to)));
  expect(left).toEqual([]);
});

test('the engine names no mode', () => {
  const files = readdirSync('src/engine', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const naming = (file) => /descent|puzzle|[eé]tude/i.test(readFileSync(`src/engine/${file}`, 'utf8'));
  expect(files.filter(naming)).toEqual([]);
});
