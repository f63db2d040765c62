// Installs what a fresh clone lacks, so that `npm start`, `npm test` and `npm pack` need nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';

/** @param {string} command */
function succeeds(command) {
  // All to stderr, which leaves stdout to the script that follows.
  return spawnSync(command, { shell: true, stdio: ['inherit', 2, 2] }).status === 0;
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

// The range of `engines` in package.json, which npm only warns about.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22))
  fail(
    `OCTAVE needs Node 20.19, or 22.12 or later, and this is ${process.versions.node}. See https://nodejs.org.`,
  );

// npm leaves out native packages that do not suit the Node which installs them.
const STAMP = 'node_modules/.installed-for';
const node = `${process.versions.node} ${process.platform} ${process.arch}`;
const installed = statSync('node_modules/.package-lock.json', { throwIfNoEntry: false });
if (
  !installed ||
  installed.mtimeMs < statSync('package-lock.json').mtimeMs ||
  (existsSync(STAMP) && readFileSync(STAMP, 'utf8') !== node)
) {
  if (!succeeds('npm ci --include=dev --ignore-scripts --no-dry-run --no-audit --no-fund'))
    fail('npm ci failed.');
}
writeFileSync(STAMP, node);

if (process.argv.includes('--chromium')) {
  const { findChromium } = await import('./find-chromium.js');
  if (!findChromium() && process.getuid?.() === 0)
    succeeds('apt-get update -qq && apt-get install -y -qq chromium');
  if (!findChromium()) succeeds('npx playwright-core install chromium');
  if (!findChromium()) fail('No Chromium could be installed. Install one, or set CHROMIUM to its path.');
}

if (process.argv.includes('--engines')) {
  const { findFirefox, findWebKitDriver } = await import('../tests/engines/find.js');
  const packages = 'firefox-esr webkit2gtk-driver xvfb xauth';
  const found = () => findFirefox() && findWebKitDriver();
  if (!found() && process.getuid?.() === 0)
    succeeds(`apt-get update -qq && apt-get install -y -qq ${packages}`);
  if (!found()) fail(`Firefox or WebKit is missing. On Debian: sudo apt-get install ${packages}`);
}
