import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';
import { launchChromium } from '../../tools/browser.ts';
import { findFirefox, findWebKitDriver } from './find.js';

// Each gives the same few things: `goto(url)`, `evaluate(fn, argument)`, `click(x, y)` and `close()`.

const VIEWPORT = { width: 640, height: 560 };

function driving(page, browser) {
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, argument) => page.evaluate(work, argument),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

async function Chromium() {
  const browser = await launchChromium();
  return driving(await browser.newPage({ viewport: VIEWPORT }), browser);
}

async function Firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: VIEWPORT,
    timeout: 0,
  });
  return driving(await browser.newPage(), browser);
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Over WebDriver. It has no headless mode, so it gets a display of its own. */
async function WebKit() {
  const port = await freePort();
  const server = spawn('xvfb-run', ['-a', findWebKitDriver(), `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  const stop = () => process.kill(-server.pid);
  async function ask(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await vi.waitFor(() => ask('GET', '/status'), { timeout: 60_000 });
    const { sessionId } = await ask('POST', '/session', { capabilities: {} });
    const tell = (command, body) => ask('POST', `/session/${sessionId}/${command}`, body);
    await tell('window/rect', { ...VIEWPORT, height: VIEWPORT.height + 40 });
    return {
      goto: (url) => tell('url', { url }),
      evaluate: (work, argument = null) =>
        tell('execute/sync', { script: `return (${work})(...arguments)`, args: [argument] }),
      click(x, y) {
        const actions = [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        return tell('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      close: () => ask('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

export const ENGINES = { Chromium, Firefox, WebKit };
