// Installs what a fresh clone lacks, so that `npm start` and `npm test` need nothing but Node.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} command */
function succeeds(command) {
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const installed = statSync('node_modules/.package-lock.json', { throwIfNoEntry: false });
if (!installed || installed.mtimeMs < statSync('package-lock.json').mtimeMs) {
  if (!succeeds('npm ci --include=dev --ignore-scripts --no-audit --no-fund')) fail('npm ci failed.');
}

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
