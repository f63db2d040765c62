// Lets a module import AssemblyScript as its compiled bytes: import bytes from './folder/index.ts?wasm'
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const SUFFIX = '?wasm';
const CACHE = '.cache/wasm';
/** Addresses that the compiler and the kernel both leave free. */
const POOL = { start: 2048, end: 4096 };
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
  const hash = createHash('sha256').update(FLAGS.join() + inlineAll + poolConstants);
  for (const file of readdirSync(dirname(entry))) hash.update(readFileSync(join(dirname(entry), file)));
  const path = join(CACHE, `${hash.digest('hex').slice(0, 16)}.wasm`);
  if (existsSync(path)) return path;
  const { default: asc } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  const draft = `${path}.${process.pid}`;
  mkdirSync(CACHE, { recursive: true });
  const { error, stderr } = await asc.main([relative('.', entry), ...FLAGS], {
    // @ts-expect-error The compiler fills in the rest of a transform.
    transforms: [{ afterCompile: (module) => inlineAll(binaryen, module) }],
    writeFile: (_, bytes) => writeFileSync(draft, poolConstants(binaryen, Buffer.from(bytes))),
  });
  if (error) throw new Error(`${entry} does not compile:\n${stderr}`);
  renameSync(draft, path);
  return path;
}

/** @typedef {typeof import('assemblyscript/binaryen').default} Binaryen */

/** A call in a pixel loop spills every vector, and the compiler by itself inlines only the smallest helpers. @param {Binaryen} binaryen @param {import('assemblyscript/binaryen').default.Module} module */
function inlineAll(binaryen, module) {
  binaryen.setAlwaysInlineMaxSize(400);
  module.runPasses(['inlining', 'inlining', 'inlining']);
}

/** Browsers build a constant vector anew on every turn of a loop, in four instructions. A load from a pool is one. @param {Binaryen} binaryen @param {Uint8Array} bytes */
function poolConstants(binaryen, bytes) {
  /** @type {string[]} */
  const pool = [];
  const code = binaryen
    .readBinary(bytes)
    .emitText()
    .replace(/\(v128\.const i32x4 ([^)]+)\)/g, (whole, words) => {
      if (/^(0x0+ ?)+$/.test(words)) return whole;
      if (!pool.includes(words)) pool.push(words);
      return `(v128.load (i32.const ${POOL.start + 16 * pool.indexOf(words)}))`;
    });
  if (POOL.start + 16 * pool.length > POOL.end) throw new Error('The kernel has too many constant vectors.');
  const data = Buffer.from(Uint32Array.from(pool.join(' ').split(' '), Number).buffer).toString('hex');
  const module = binaryen.parseText(
    code.replace(/\)\s*$/, `(data (i32.const ${POOL.start}) "${data.replace(/../g, '\\$&')}"))`),
  );
  module.setFeatures(binaryen.Features.SIMD128 | binaryen.Features.NontrappingFPToInt);
  return module.emitBinary();
}
