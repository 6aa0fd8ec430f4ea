import { fileURLToPath } from 'node:url';
import solid from '@astrojs/solid-js';
import { defineConfig } from 'astro/config';
import { licences } from './scripts/licences.js';
import { preload } from './scripts/preload.js';
import { precache } from './src/offline/precache.ts';

const credits = licences();
const hints = preload();

export default defineConfig({
  integrations: [solid(), credits.integration, hints.integration, precache()],
  devToolbar: { enabled: false },
  markdown: { syntaxHighlight: false },
  security: {
    csp: {
      directives: [
        "default-src 'self'",
        "img-src 'self' blob: data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
      ],
    },
  },
  vite: {
    plugins: [credits.collector(), hints.collector],
    resolve: {
      alias: {
        '@astrojs/solid-js/client.js': fileURLToPath(
          new URL('src/islands/mount.ts', import.meta.url),
        ),
      },
    },
    // Gzip does badly on many small files, so what is always loaded together is one file.
    environments: {
      client: {
        build: {
          rolldownOptions: {
            output: {
              codeSplitting: {
                groups: [
                  {
                    name: 'frame',
                    priority: 2,
                    test: /islands\/(mount|library\/(AppActions|Recent|Install))\.tsx?$/,
                  },
                  { name: 'workspace', priority: 1, test: /islands\/workspace\/Workspace\.tsx$/ },
                ],
              },
            },
          },
        },
      },
    },
    worker: {
      // Classic workers cannot split, so Graphviz and every tool would be inlined into them.
      format: 'es',
      plugins: () => [credits.collector()],
      // Safari runs a worker's entry a second time if a lazy chunk imports from it, so the entry
      // keeps nothing that they share.
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: [
              { name: 'core', tags: ['$initial'], test: (id) => !id.endsWith('.worker.ts') },
            ],
          },
        },
      },
    },
    // Graphviz is one large chunk, loaded only by Inside.
    build: { chunkSizeWarningLimit: 2_000 },
  },
});
