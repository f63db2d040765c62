import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';

/** The first release, which benchmarks compare with in the same run. */
export const RELEASE = 'f4156f2';

/** Checks the release out under .cache and builds it, once. Gives its folder. */
export function releaseFolder(): string {
  const folder = resolve('.cache', `release-${RELEASE}`);
  if (existsSync(resolve(folder, 'dist/index.js'))) return folder;
  mkdirSync(folder, { recursive: true });
  const archive = execFileSync('git', ['archive', RELEASE], { maxBuffer: 1 << 28 });
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
  const modules = resolve(folder, 'node_modules');
  if (!existsSync(modules)) symlinkSync(resolve('node_modules'), modules, 'junction');
  execFileSync('npm', ['run', '-s', 'build'], { cwd: folder, stdio: 'inherit' });
  return folder;
}
