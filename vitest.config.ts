import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { constImports } from './tools/const-imports.js';
import { wasm } from './tools/wasm.js';

const CORE = ['tests/systems/*.test.ts', 'tests/systems/quirks/*.test.ts', 'tests/engine/**/*.test.ts'];
/** These install quirks or mock a module, so they cannot share a worker's modules with other files. */
const ISOLATED = ['tests/engine/quirks/*.test.ts', 'tests/**/{new-field,bends}.test.ts'];
const BROWSER = ['tests/browser/**/*.test.ts', 'tests/package/*.test.ts'];
const LONG = ['tests/**/*.long.test.ts'];

function project(
  name: string,
  include: string[],
  exclude: string[] = [],
  isolate = true,
): TestProjectInlineConfiguration {
  return { extends: true, test: { name, include, exclude, isolate } };
}

// Timeouts only catch hangs. Speed is measured by `npm run bench`, never by a test.
export default defineConfig({
  plugins: [wasm(), constImports()],
  test: {
    testTimeout: 240_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
    projects: [
      // The rules and the engine, with no build and no browser. Sharing modules keeps the JIT's work between files.
      project('core', CORE, [...ISOLATED, ...LONG], false),
      project('core-isolated', ISOLATED),
      // All else that runs in Node. Some of it runs the built command.
      project('node', ['tests/**/*.test.ts'], [...CORE, ...BROWSER, ...LONG]),
      project('browser', BROWSER, LONG),
      project('long', LONG),
      project('engines', ['tests/engines/*.engines.ts']),
      project('package', ['tests/package/*.slow.ts']),
    ],
  },
});
