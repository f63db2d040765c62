// Bundles a TypeScript tool and runs it, which Node 20 cannot do alone: node tools/run.js tools/NAME.ts [flags]
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { wasm } from './wasm.js';

const [entry] = process.argv.splice(2, 1);
const outDir = resolve('.cache', basename(entry, '.ts'));
await build({
  configFile: false,
  plugins: [wasm()],
  logLevel: 'error',
  build: { ssr: entry, outDir, rolldownOptions: { output: { entryFileNames: 'tool.js' } } },
});
await import(pathToFileURL(resolve(outDir, 'tool.js')).href);
