import { once } from 'node:events';
import { watchFile } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import { BadInput } from '../../../components/bad-input.ts';
import { LATEST } from '../../engine/editions/editions.ts';
import { modQuirks } from '../../engine/quirks/mods.ts';
import { type CommonFlags, command, print } from '../shared/command.ts';
import { builtFile } from '../shared/files.ts';
import { wholeNumber } from '../shared/flags.ts';
import { pageWith } from '../shared/modded-page.ts';
import { loadModsForPage } from '../shared/modules.ts';

interface Flags extends CommonFlags {
  readonly port?: string;
  readonly open?: boolean;
}

/** Browsers keep saves by port, so the game always tries the same one first. Mods keep theirs apart. */
const USUAL_PORT = 4807;
const MODDED_PORT = 4808;
/** What lets the game be installed and played offline. */
const BESIDE_THE_PAGE = new Map([
  ['/sw.js', 'text/javascript'],
  ['/manifest.webmanifest', 'application/manifest+json'],
  ['/icon-192.png', 'image/png'],
  ['/icon-512.png', 'image/png'],
]);
const POLL_MS = 200;
const RELOADER = `<script>new EventSource('changes').onmessage = () => location.reload();</script>\n`;

export default command('serve', 'serve the game on localhost; also what no command does', loadModsForPage)
  .option(
    '--port <n>',
    `(default: ${USUAL_PORT}, or ${MODDED_PORT} with mods, or any free one if that is busy)`,
  )
  .option('--open', 'open it in the browser')
  .action(async (flags: Flags) => {
    const mods = flags.mod ?? [];
    const listeners = new Set<ServerResponse>();
    const server = createServer(responder(mods, listeners));
    if (flags.port !== undefined) {
      await listen(server, wholeNumber(flags.port, '--port', 0, 65_535));
    } else {
      await listen(server, mods.length > 0 ? MODDED_PORT : USUAL_PORT).catch((error: Error) => {
        console.error(`${error.message}; taking another, which has saves of its own`);
        return listen(server, 0);
      });
    }
    // By polling, which also follows an editor that saves by replacing the file.
    for (const path of mods) {
      watchFile(path, { interval: POLL_MS }, ({ size }) => {
        if (size === 0) return;
        console.error(`${path} has changed; reloading`);
        for (const listener of listeners) listener.write('data: changed\n\n');
      });
    }
    const address = `http://localhost:${(server.address() as AddressInfo).port}/`;
    print(flags, { address, quirks: modQuirks() }, () => greeting(address));
    if (flags.open)
      await open(address).catch(() =>
        console.error('No browser could be started: open that address yourself.'),
      );
  });

function greeting(address: string): string {
  const trials = modQuirks().map(
    (name) => `Try ${name} in the Lab: ${address}?lab=1#seed=octave&edition=${LATEST}&quirks=${name}@6`,
  );
  return [`OCTAVE is at ${address}`, ...trials].join('\n');
}

function responder(mods: readonly string[], listeners: Set<ServerResponse>): RequestListener {
  return (request, response) => {
    const [path] = (request.url ?? '').split('?');
    const send = (status: number, type: string, body: string | Buffer): void =>
      void response
        .writeHead(status, { 'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type })
        .end(body);
    const notFound = (): void => send(404, 'text/plain', 'Not found');
    const type = BESIDE_THE_PAGE.get(path);
    if (path === '/changes' && mods.length > 0) {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      listeners.add(response.on('close', () => listeners.delete(response)));
    } else if (path === '/' || path === '/index.html') {
      try {
        send(200, 'text/html', pageWith(mods, RELOADER));
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        send(500, 'text/plain', error.message);
      }
    } else if (type) {
      readFile(builtFile(path.slice(1))).then((file) => send(200, type, file), notFound);
    } else {
      notFound();
    }
  };
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new BadInput(`port ${port} ${code === 'EADDRINUSE' ? 'is busy' : `cannot be used (${code})`}`);
  });
}
