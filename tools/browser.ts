import { type Browser, chromium, type Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { findChromium } from './find-chromium.js';
import { wasm } from './wasm.js';

export function launchChromium(args: readonly string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('There is no Chromium: run `npm test`, or set CHROMIUM to its path.');
  return chromium.launch({ executablePath, args: ['--disable-quic', ...args] });
}

/** Bundles a module into the page, with its exports as `window.probe`. */
export async function injectProbe(page: Page, entry: string): Promise<void> {
  const [{ output }] = (await build({
    configFile: false,
    plugins: [wasm()],
    worker: { plugins: () => [wasm()] },
    logLevel: 'error',
    build: {
      write: false,
      minify: false,
      target: 'es2023',
      lib: { entry, name: 'probe', formats: ['iife'] },
    },
  })) as Rolldown.RolldownOutput[];
  await page.addScriptTag({ content: output[0].code });
}
