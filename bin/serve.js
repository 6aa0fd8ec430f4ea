import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';

/**
 * Serves a built site on loopback, under the base path that it was built for.
 * @param {string} site
 * @param {number} port
 * @returns {Promise<{ server: import('node:http').Server, url: string }>}
 */
export async function serve(site, port) {
  const base = JSON.parse(readFileSync(join(site, 'manifest.webmanifest'), 'utf8')).scope;
  // `dev` looks files up on each request, so a rebuild needs no restart.
  const files = sirv(site, { dev: true, etag: true });
  // As static hosts do, so that what is measured here holds there.
  const compress = compression({ level: 1 });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(302, { location: base }).end();
    request.url = request.url.slice(base.length - 1);
    compress(request, response, () => files(request, response));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${server.address().port}${base}` };
}
