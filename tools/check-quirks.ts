import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Fails the build of a game that could not start. Its help lists the quirks, so that loads and checks them all. */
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
