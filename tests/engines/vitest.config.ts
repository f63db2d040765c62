import { defineConfig, mergeConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

// `npm run engines`. These need Firefox and WebKit, so `npm test` leaves them out.
export default mergeConfig(
  { ...usual, test: { ...usual.test, include: [] } },
  defineConfig({ test: { include: ['tests/engines/*.engines.ts'] } }),
);
