import solid from '@astrojs/solid-js';
import { defineConfig } from 'astro/config';
import { OLDEST_BROWSERS } from './scripts/oldest-browsers.js';
import { licences } from './scripts/licences.js';
import { precache } from './src/offline/precache.ts';

// What every page loads is one file, and what every tool adds is another: not dozens that each
// reveal the next.
const PAGE_GROUPS = [
  {
    name: 'frame',
    priority: 1,
    test: /solid-js\/dist\/client|library\/(AppActions|Recent|Install)\.tsx/,
  },
  { name: 'workspace', test: /workspace\/Workspace\.tsx/ },
];

// Safari runs a worker's entry a second time if a lazy chunk imports from it, so the entry keeps
// nothing that they share.
const WORKER_GROUPS = [
  { name: 'core', tags: ['$initial'], test: (id) => !id.endsWith('.worker.ts') },
];

const TARGET = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);

/** Astro builds the pages' script for the newest browsers, whatever `build.target` says. */
const clientTarget = {
  name: 'client-target',
  configEnvironment(name, { build }) {
    if (name === 'client') build.target = TARGET;
  },
};

const credits = licences();

export default defineConfig({
  integrations: [solid(), credits.integration, precache()],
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
    plugins: [credits.collector(), clientTarget],
    environments: {
      client: {
        build: { rolldownOptions: { output: { codeSplitting: { groups: PAGE_GROUPS } } } },
      },
    },
    worker: {
      // Classic workers cannot split, so Graphviz and every tool would be inlined into them.
      format: 'es',
      plugins: () => [credits.collector()],
      rolldownOptions: { output: { codeSplitting: { groups: WORKER_GROUPS } } },
    },
    build: {
      target: TARGET,
      cssTarget: TARGET,
      // Graphviz is one large chunk, loaded only by Inside.
      chunkSizeWarningLimit: 2_000,
    },
  },
});
