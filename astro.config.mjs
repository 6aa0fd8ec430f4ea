import { fileURLToPath } from 'node:url';
import solid from '@astrojs/solid-js';
import { defineConfig } from 'astro/config';
import { compileEarly, flattenImports, PAGE_GROUPS, WORKER_GROUPS } from './scripts/chunks.js';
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
    plugins: [credits.collector(), hints.collector, compileEarly],
    resolve: {
      alias: {
        '@astrojs/solid-js/client.js': fileURLToPath(
          new URL('src/islands/mount.ts', import.meta.url),
        ),
      },
    },
    environments: {
      client: {
        build: { rolldownOptions: { output: { codeSplitting: { groups: PAGE_GROUPS } } } },
      },
    },
    worker: {
      // Classic workers cannot split, so Graphviz and every tool would be inlined into them.
      format: 'es',
      plugins: () => [credits.collector(), flattenImports],
      rolldownOptions: { output: { codeSplitting: { groups: WORKER_GROUPS } } },
    },
    // Graphviz is one large chunk, loaded only by Inside.
    build: { chunkSizeWarningLimit: 2_000 },
  },
});
