import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { parseArgs } from 'node:util';
import { BadInput } from '../../../components/bad-input.ts';
import type { Command, ExitCode } from '../command.ts';
import { wholeNumber } from '../flags.ts';

/** Browsers keep saves by port, so the game always tries the same one first. */
const USUAL_PORT = 4807;

export const serve: Command = {
  usage: `serve                  serve the game on localhost; also what no command does
  --port N             (${USUAL_PORT}, or any free port if that is busy)
  --open               open it in the browser`,

  async run(args: string[]): Promise<ExitCode> {
    const { values } = parseArgs({ args, options: { port: { type: 'string' }, open: { type: 'boolean' } } });
    // The build puts the page beside this command.
    const page = readFileSync(new URL(/* @vite-ignore */ 'index.html', import.meta.url));
    const server = createServer((request, response) => {
      const found = /^\/(index\.html)?(\?|$)/.test(request.url ?? '');
      response.writeHead(found ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' });
      response.end(found ? page : 'Not found');
    });

    if (values.port !== undefined) {
      await listen(server, wholeNumber(values.port, '--port', 0, 65_535));
    } else {
      await listen(server, USUAL_PORT).catch((error: Error) => {
        console.error(`${error.message}; taking another, which has saves of its own`);
        return listen(server, 0);
      });
    }
    const address = `http://localhost:${(server.address() as AddressInfo).port}/`;
    console.log(`OCTAVE is at ${address}`);
    if (values.open) openBrowser(address);
    return 0;
  },
};

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new BadInput(`port ${port} ${code === 'EADDRINUSE' ? 'is busy' : `cannot be used (${code})`}`);
  });
}

function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer' };
  spawn(openers[process.platform] ?? 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('No browser could be started: open that address yourself.'))
    .unref();
}
