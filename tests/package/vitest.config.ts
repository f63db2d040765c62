import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

// `npm run package`: the tests that install and build whole copies of the project, which are too slow for `npm test`.
export default defineConfig({ ...usual, test: { ...usual.test, include: ['tests/package/*.slow.ts'] } });
