import solid from '@astrojs/solid-js';
import { defineConfig } from 'astro/config';
import { precache } from './src/offline/precache.ts';

export default defineConfig({
  base: process.env.RECREO_BASE || '/',
  integrations: [solid(), precache()],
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
    // Classic workers cannot split, so Graphviz and every tool would be inlined into them.
    worker: { format: 'es' },
    // Graphviz is one large chunk, loaded only by Inside.
    build: { chunkSizeWarningLimit: 2_000 },
  },
});
