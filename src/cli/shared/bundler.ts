import { realpathSync } from 'node:fs';
import { builtinModules, SourceMap } from 'node:module';
import { dirname, extname, isAbsolute, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse, type Statement } from 'acorn';
import { simple } from 'acorn-walk';
import { type BuildFailure, build, type Loader, type Plugin } from 'esbuild';
import { BadInput } from '../../../components/bad-input.ts';
import { LAP_CALL } from '../../../components/laps.ts';
import type { ModScript, SourceLine } from '../../../components/mod-scripts.ts';
import { digestOfCode } from '../../engine/quirks/installed.ts';
import * as library from '../../index.ts';
import { readText, STANDARD_STREAM } from './files.ts';

export interface Bundling {
  readonly target: 'node' | 'page';
  /** Stop any loop that does not end. A bot may search for as long as it likes, so it is left alone. */
  readonly countLaps: boolean;
  /** Called with each of the user's files, before it is read. */
  onFile?(path: string): void;
}

const LIBRARY = 'octave-game';

/** Makes one script of a mod or a bot, in JavaScript or TypeScript, and the files that it imports. */
export async function bundle(file: string, { target, countLaps, onFile }: Bundling): Promise<ModScript> {
  if (file === STANDARD_STREAM) throw new BadInput('a mod must be a file, and cannot come from stdin');
  readText(file);
  const entry = realpathSync(file);
  // Files are named from the entry's folder as the user gave it, so that the script says nothing of this machine.
  const nameOf = (path: string): string =>
    path === entry ? file : relative('', resolve(dirname(file), relative(dirname(entry), path)));
  const sources = new Map<string, string>();
  const read = (path: string): string => {
    onFile?.(path);
    sources.set(path, readText(nameOf(path)));
    return sources.get(path) as string;
  };
  const { outputFiles } = await build({
    entryPoints: [entry],
    absWorkingDir: dirname(entry),
    outfile: 'script.js',
    bundle: true,
    write: false,
    format: 'esm',
    target: 'es2023',
    charset: 'utf8',
    sourcemap: 'external',
    logLevel: 'silent',
    plugins: [theLibrary, usersFiles(read, target), ...(target === 'node' ? [nodesPackages] : [])],
    ...(target === 'node' && {
      platform: 'node',
      define: { 'import.meta': 'octaveMeta' },
      banner: { js: requireFrom(entry) },
    }),
  }).catch(({ errors: [{ text, location, detail }] }: BuildFailure) => {
    if (detail instanceof BadInput) throw detail;
    const where = location?.namespace === 'file' || location?.namespace === '' ? location : undefined;
    const name = where ? nameOf(resolve(dirname(entry), where.file)) : file;
    throw new BadInput(
      `${name}: cannot be loaded (${text.replace(`${LIBRARY}:`, '')}${where ? ` at line ${where.line}` : ''})`,
    );
  });
  const [map, code] = ['.map', '.js'].map(
    (end) => outputFiles.find(({ path }) => path.endsWith(end))?.text ?? '',
  );
  const mapped = new SourceMap(JSON.parse(map));
  const lines = code.split('\n').map((text, index): SourceLine | null => {
    const found = mapped.findEntry(index, text.search(/\S|$/));
    if (!('originalSource' in found)) return null;
    const path = resolve(dirname(entry), decodeURIComponent(found.originalSource));
    return sources.has(path) ? [nameOf(path), found.originalLine + 1] : null;
  });
  const digest = digestOfCode([...sources.values()].map(digestOfCode).sort().join());
  return { file, code: countLaps ? withLaps(code) : code, lines, digest };
}

/** The game is already loaded, and a second copy would have quirks and errors of its own. */
const theLibrary: Plugin = {
  name: 'library',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^${LIBRARY}$`) }, () => ({ path: LIBRARY, namespace: LIBRARY }));
    onLoad({ filter: /./, namespace: LIBRARY }, () => ({
      contents: `export const { ${Object.keys(library).join(', ')} } = globalThis.octaveLibrary;`,
    }));
  },
};

/** Reads the user's files as the command reads any other, so that their encodings work and none is written over. */
function usersFiles(read: (path: string) => string, target: Bundling['target']): Plugin {
  return {
    name: 'files',
    setup({ onResolve, onLoad }) {
      onLoad({ filter: /./, namespace: 'file' }, ({ path }) => {
        const kind = extname(path).toLowerCase();
        const loader: Loader = kind === '.json' ? 'json' : /^\.[cm]?ts$/.test(kind) ? 'ts' : 'js';
        const source = read(path);
        return {
          loader,
          contents: target === 'node' && loader !== 'json' ? withOwnPath(source, path) : source,
        };
      });
      if (target === 'page')
        onResolve({ filter: new RegExp(`^(node:|(${builtinModules.join('|')})$)`) }, ({ path }) => ({
          errors: [{ text: `the page has no '${path}', which is Node's` }],
        }));
    },
  };
}

/** Lets a file that has been bundled still find those beside it. It adds no line, so line numbers hold. */
function withOwnPath(source: string, filename: string): string {
  const meta = { url: pathToFileURL(filename).href, filename, dirname: dirname(filename) };
  const own = source.includes('import.meta')
    ? `const octaveMeta = ${JSON.stringify(meta)};`
    : /__(dir|file)name/.test(source) && !/^\s*(import|export)\b/m.test(source)
      ? `var __filename = ${JSON.stringify(filename)}, __dirname = ${JSON.stringify(meta.dirname)};`
      : '';
  return source.replace(/^(#!.*\n)?/, (shebang) => shebang + own);
}

/** Node loads packages itself, since one may have native code or data files. */
const nodesPackages: Plugin = {
  name: 'packages',
  setup(builder) {
    builder.onResolve({ filter: /^[^.]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData || isAbsolute(path)) return undefined;
      const found = await builder.resolve(path, { kind, resolveDir, pluginData: true });
      if (!/[\\/]node_modules[\\/].*\.([cm]?js|node)$/.test(found.path)) return undefined;
      return { path: kind === 'require-call' ? found.path : pathToFileURL(found.path).href, external: true };
    });
  },
};

function requireFrom(entry: string): string {
  return `const require = process.getBuiltinModule('node:module').createRequire(${JSON.stringify(entry)});`;
}

/** Starts the body of every loop with a call that counts it, and adds no line. See components/laps.ts. */
function withLaps(code: string): string {
  const insertions: [at: number, text: string][] = [];
  function count({ body: { type, start, end } }: { body: Statement }): void {
    if (type === 'BlockStatement') insertions.push([start + 1, LAP_CALL]);
    else insertions.push([start, `{ ${LAP_CALL}`], [end, ' }']);
  }
  simple(parse(code, { ecmaVersion: 'latest', sourceType: 'module' }), {
    WhileStatement: count,
    DoWhileStatement: count,
    ForStatement: count,
    ForOfStatement: count,
  });
  insertions.sort(([a], [b]) => a - b);
  const pieces = insertions.map(
    ([at, text], index) => code.slice(insertions[index - 1]?.[0] ?? 0, at) + text,
  );
  return pieces.join('') + code.slice(insertions.at(-1)?.[0] ?? 0);
}
