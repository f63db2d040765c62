import { defineConfig, type UserConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { checkQuirks } from './tools/check-quirks.ts';
import { notices } from './tools/notices.ts';
import { icons } from './tools/offline/icons.ts';
import { pack } from './tools/pack/pack.ts';
import { wasm } from './tools/wasm.js';

/** The whole game as one file. */
const page: UserConfig = {
  plugins: [wasm(), notices(['fflate']), pack(), viteSingleFile(), icons()],
  worker: { plugins: () => [wasm()] },
  // Without howler's spatial plugin, which the Chord does not use.
  resolve: { alias: { howler: 'howler/src/howler.core.js' } },
  build: {
    target: 'es2023',
    modulePreload: false,
    // A plain script, since it must run the moment that it is unpacked.
    rolldownOptions: { output: { format: 'iife' }, transform: { define: { 'import.meta': '{}' } } },
  },
};

/** The command and the library. They share chunks, so a quirk installed through one is known to the other. */
const node: UserConfig = {
  plugins: [wasm(), checkQuirks()],
  build: {
    target: 'node20',
    emptyOutDir: false,
    copyPublicDir: false,
    rolldownOptions: {
      input: {
        cli: 'src/cli/main.ts',
        index: 'src/index.ts',
        worker: 'src/cli/workers/worker.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? node : page));
