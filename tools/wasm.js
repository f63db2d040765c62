// Lets a module import AssemblyScript as its compiled bytes: import bytes from './folder/index.ts?wasm'
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const SUFFIX = '?wasm';
const CACHE = '.cache/wasm';
const FLAGS = [
  '-O3',
  '--noAssert',
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--disableWarning',
  '112',
  '--outFile',
  'out.wasm',
];

/** @returns {import('vite').Plugin} */
export function wasm() {
  return {
    name: 'wasm',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const text = readFileSync(await compiled(id.slice(0, -SUFFIX.length)), 'base64');
      return `export default Uint8Array.from(atob('${text}'), (byte) => byte.charCodeAt(0));`;
    },
  };
}

/** The compiler takes seconds, so its work is kept under a hash of the entry's folder. @param {string} entry */
async function compiled(entry) {
  const hash = createHash('sha256').update(FLAGS.join());
  for (const file of readdirSync(dirname(entry))) hash.update(readFileSync(join(dirname(entry), file)));
  const path = join(CACHE, `${hash.digest('hex').slice(0, 16)}.wasm`);
  if (existsSync(path)) return path;
  const { default: asc } = await import('assemblyscript/asc');
  const draft = `${path}.${process.pid}`;
  mkdirSync(CACHE, { recursive: true });
  const { error, stderr } = await asc.main([relative('.', entry), ...FLAGS], {
    writeFile: (_, bytes) => writeFileSync(draft, bytes),
  });
  if (error) throw new Error(`${entry} does not compile:\n${stderr}`);
  renameSync(draft, path);
  return path;
}
