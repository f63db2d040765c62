import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/**
 * @param {string[]} names
 * @returns {string | undefined}
 */
function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export const findFirefox = () => process.env.FIREFOX ?? onPath('firefox-esr', 'firefox');

/** It needs a display, which xvfb-run gives it. */
export const findWebKitDriver = () => onPath('xvfb-run') && onPath('xauth') && onPath('WebKitWebDriver');
