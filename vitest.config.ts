import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { wasm } from './tools/wasm.js';

const CORE = ['tests/systems/*.test.ts', 'tests/systems/quirks/*.test.ts', 'tests/engine/**/*.test.ts'];
const BROWSER = ['tests/browser/**/*.test.ts', 'tests/package/*.test.ts'];
const LONG = ['tests/**/*.long.test.ts'];

function project(name: string, include: string[], exclude: string[] = []): TestProjectInlineConfiguration {
  return { extends: true, test: { name, include, exclude } };
}

// Timeouts only catch hangs. Speed is measured by `npm run bench`, never by a test.
export default defineConfig({
  plugins: [wasm()],
  test: {
    testTimeout: 240_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
    projects: [
      // The rules and the engine. It needs no build and no browser.
      project('core', CORE, LONG),
      // All else that runs in Node. Some of it runs the built command.
      project('node', ['tests/**/*.test.ts'], [...CORE, ...BROWSER, ...LONG]),
      project('browser', BROWSER, LONG),
      project('long', LONG),
      project('engines', ['tests/engines/*.engines.ts']),
      project('package', ['tests/package/*.slow.ts']),
    ],
  },
});
