import { defineConfig } from 'vitest/config';
import { wasm } from './tools/wasm.js';

// Timeouts only catch hangs. Speed is measured by `npm run bench`, never by a test.
export default defineConfig({
  plugins: [wasm()],
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 240_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
  },
});
