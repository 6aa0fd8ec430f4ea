import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Shipped without passing through the pages' bundles: inline scripts, the font, the service worker. */
const ALWAYS = ['astro', '@fontsource-variable/nunito', 'workbox-core'];

/** Compiled into @viz-js/viz, whose package carries no licence file. */
const COMPILED_IN = `Graphviz
Eclipse Public License: https://graphviz.org/license/
Included as object code by @viz-js/viz. Its source is at https://gitlab.com/graphviz/graphviz

Expat
MIT licence: https://libexpat.github.io
Included as object code by @viz-js/viz.`;

function notice(name) {
  const folder = join('node_modules', name);
  const {
    version,
    license,
    homepage = '',
  } = JSON.parse(readFileSync(join(folder, 'package.json')));
  const file = readdirSync(folder).find((entry) => /licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8') : `${license} licence ${homepage}`;
  return `${name} ${version}\n\n${text.trim()}`;
}

/** Writes `licences.txt` from the packages that really end up in the site. */
export function licences() {
  const packages = new Set(ALWAYS);
  return {
    collector: () => ({
      name: 'collect-packages',
      applyToEnvironment: (environment) => environment.config.consumer === 'client',
      renderChunk(_, { moduleIds }) {
        for (const id of moduleIds) {
          const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1];
          if (name) packages.add(name);
        }
      },
    }),
    integration: {
      name: 'licences',
      hooks: {
        'astro:build:done': ({ dir }) => {
          const own = `Recreo\n\n${readFileSync('LICENSE', 'utf8').trim()}`;
          const notices = [own, COMPILED_IN, ...[...packages].sort().map(notice)];
          // The BOM tells a browser the encoding when the host does not.
          const text = `\uFEFF${notices.join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
          writeFileSync(new URL('licences.txt', dir), text);
        },
      },
    },
  };
}
