import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Fails the build if a quirk is malformed. It runs `--help`, which loads and validates every quirk. */
export function checkQuirks(): Plugin {
  return {
    name: 'check-quirks',
    writeBundle({ dir = 'dist' }) {
      const { status, stderr } = spawnSync(process.execPath, [join(dir, 'cli.js'), '--help'], {
        encoding: 'utf8',
      });
      if (status !== 0) this.error(stderr.trim());
    },
  };
}
