import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ISLAND_SCRIPT = /(?:component|renderer)-url="([^"]+)"/g;

/**
 * Names each page's scripts in its head. Astro does not, so a browser would find them one round
 * trip at a time, as each import reveals the next.
 */
export function preload() {
  /** The files that each chunk imports statically. */
  const imports = new Map();

  function linksFor(html) {
    const urls = new Set(Array.from(html.matchAll(ISLAND_SCRIPT), ([, url]) => url));
    for (const url of urls) {
      for (const file of imports.get(basename(url))) urls.add(url.replace(/[^/]+$/, file));
    }
    return Array.from(urls, (url) => `<link rel="modulepreload" href="${url}">`).join('');
  }

  return {
    collector: {
      name: 'collect-imports',
      applyToEnvironment: (environment) => environment.config.consumer === 'client',
      writeBundle(_, bundle) {
        for (const { fileName, imports: files = [] } of Object.values(bundle)) {
          imports.set(
            basename(fileName),
            files.map((file) => basename(file)),
          );
        }
      },
    },
    integration: {
      name: 'preload',
      hooks: {
        'astro:build:done': ({ dir }) => {
          for (const file of readdirSync(dir, { recursive: true })) {
            if (!file.endsWith('.html')) continue;
            const path = join(fileURLToPath(dir), file);
            const html = readFileSync(path, 'utf8');
            writeFileSync(path, html.replace('</head>', `${linksFor(html)}</head>`));
          }
        },
      },
    },
  };
}
