import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'vite';
import { injectManifest } from 'workbox-build';

/** Bundles the service worker into the finished site, with the list of every file to precache. */
export function precache(): AstroIntegration {
  return {
    name: 'precache',
    hooks: {
      'astro:build:done': async ({ dir, logger }): Promise<void> => {
        const site = fileURLToPath(dir);
        const entry = fileURLToPath(new URL('service-worker.ts', import.meta.url));
        await build({
          configFile: false,
          publicDir: false,
          logLevel: 'warn',
          define: { 'process.env.NODE_ENV': '"production"' },
          build: {
            outDir: site,
            emptyOutDir: false,
            lib: { entry, name: 'sw', formats: ['iife'], fileName: () => 'sw.js' },
          },
        });
        const { count, size, warnings } = await injectManifest({
          swSrc: join(site, 'sw.js'),
          swDest: join(site, 'sw.js'),
          globDirectory: site,
          globPatterns: ['**/*'],
          dontCacheBustURLsMatching: /^_astro\//,
        });
        // A file that is too large is left out with only a warning.
        if (warnings.length > 0) throw new Error(warnings.join('\n'));
        logger.info(`${count} files, ${Math.round(size / 1_000)} kB`);
      },
    },
  };
}
