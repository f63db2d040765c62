import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const FOLDER = '/games/octave/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };

/** Serves dist/ under a sub-path. Set `release` to edit the page as it is sent, and `down` to cut every connection. */
export async function staticHost() {
  const host = { base: '', down: false, release: (html) => html, close };
  const server = createServer((request, response) => {
    if (host.down) return request.destroy();
    const name = new URL(request.url, host.base).pathname.replace(FOLDER, '') || 'index.html';
    if (!/^[\w.-]+$/.test(name) || !existsSync(`dist/${name}`)) return response.writeHead(404).end();
    const file = readFileSync(`dist/${name}`);
    response.writeHead(200, { 'content-type': TYPES[extname(name)] ?? 'application/json' });
    response.end(name === 'index.html' ? host.release(String(file)) : file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host.base = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  function close() {
    server.close();
    server.closeAllConnections();
  }
  return host;
}
