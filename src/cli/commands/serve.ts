import { once } from 'node:events';
import { watchFile } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import open from 'open';
import { BadInput } from '../../../components/bad-input.ts';
import { LATEST } from '../../engine/editions/editions.ts';
import { modQuirks } from '../../engine/quirks/mods.ts';
import { type CommonFlags, command, print } from '../shared/command.ts';
import { builtFile } from '../shared/files.ts';
import { wholeNumber } from '../shared/flags.ts';
import { pageScripts, pageWith } from '../shared/modded-page.ts';
import { isPath, loadBot, loadModsForPage } from '../shared/modules.ts';

interface Flags extends CommonFlags {
  readonly port?: string;
  readonly open?: boolean;
  readonly bot?: string;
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
/** Any other name in a request's Host is another site's, pointed at this machine so as to read the user's code. */
const OWN_HOST = /^(([\w-]+\.)*localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const POLL_MS = 200;
const RELOADER = `<script>new EventSource('changes').onmessage = () => location.reload();</script>\n`;

export default command('serve', 'serve the game on localhost; also what no command does', loadModsForPage)
  .option(
    '--port <n>',
    `(default: ${USUAL_PORT}, or ${MODDED_PORT} with mods, or any free one if that is busy)`,
  )
  .option('--open', 'open it in the browser')
  .option('--bot <name>', 'show a bot playing: its name, or the path of a module')
  .action(async (flags: Flags) => {
    const { mod, bot } = flags;
    if (bot !== undefined) await loadBot(bot, 'page');
    const modded = mod !== undefined || isPath(bot ?? '');
    const listeners = new Set<ServerResponse>();
    const onFile = watcher(listeners);
    const page = async (): Promise<string> =>
      modded ? pageWith(await pageScripts(flags, onFile), RELOADER) : pageWith();
    const server = createServer(responder(page, modded ? listeners : undefined));
    if (flags.port !== undefined) {
      await listen(server, wholeNumber(flags.port, '--port', 0, 65_535));
    } else {
      await listen(server, modded ? MODDED_PORT : USUAL_PORT).catch((error: Error) => {
        console.error(`${error.message}; taking another, which has saves of its own`);
        return listen(server, 0);
      });
    }
    const address = `http://localhost:${(server.address() as AddressInfo).port}/`;
    const watch = bot && `${address}#seed=octave&edition=${LATEST}&bot=${encodeURIComponent(basename(bot))}`;
    print(flags, { address, watch, quirks: modQuirks() }, () => greeting(address, watch));
    if (flags.open)
      await open(watch ?? address).catch(() =>
        console.error('No browser could be started: open that address yourself.'),
      );
  });

function greeting(address: string, watch?: string): string {
  const trials = modQuirks().map(
    (name) => `Try ${name} in the Lab: ${address}?lab=1#seed=octave&edition=${LATEST}&quirks=${name}@6`,
  );
  return [`OCTAVE is at ${address}`, ...trials, ...(watch ? [`Watch the bot: ${watch}`] : [])].join('\n');
}

/** Gives a function that starts to watch a file. When one changes, the listening pages reload. */
function watcher(listeners: ReadonlySet<ServerResponse>): (path: string) => void {
  const watched = new Set<string>();
  return (path) => {
    if (watched.has(path)) return;
    watched.add(path);
    // By polling, which also follows an editor that saves by replacing the file.
    watchFile(path, { interval: POLL_MS }, ({ size }) => {
      if (size === 0) return;
      console.error(`${basename(path)} has changed; reloading`);
      for (const listener of listeners) listener.write('data: changed\n\n');
    });
  };
}

function responder(page: () => Promise<string>, listeners?: Set<ServerResponse>): RequestListener {
  return (request, response) => {
    const [path] = (request.url ?? '').split('?');
    const send = (status: number, type: string, body: string | Buffer): void =>
      void response
        .writeHead(status, { 'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type })
        .end(body);
    const notFound = (): void => send(404, 'text/plain', 'Not found');
    const type = BESIDE_THE_PAGE.get(path);
    if (!OWN_HOST.test(request.headers.host ?? '')) {
      send(403, 'text/plain', 'OCTAVE is served only as localhost');
    } else if (path === '/changes' && listeners) {
      response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
      listeners.add(response.on('close', () => listeners.delete(response)));
    } else if (path === '/' || path === '/index.html') {
      page().then((html) => send(200, 'text/html', html));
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
