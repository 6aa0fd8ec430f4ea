import { fileURLToPath } from 'node:url';
import { serve } from '../../../bin/serve.js';

export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));

/** Serves a build on a free port. `stop` may be called more than once. */
export async function startSite(folder = DIST) {
  const { server, url } = await serve(folder, 0);
  const stop = () =>
    new Promise((resolve) => {
      server.close(resolve);
      server.closeAllConnections();
    });
  return { url, stop };
}
