import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Shipped outside the pages' bundles: in inline scripts, as a font, or in the service worker. */
const UNBUNDLED = [
  'astro',
  '@fontsource-variable/nunito',
  'workbox-core',
  'workbox-precaching',
  'workbox-routing',
  'workbox-strategies',
];

/** Compiled into packages' WebAssembly, and not named in those packages' licence files. */
const COMPILED_IN = `Graphviz
Eclipse Public License: https://graphviz.org/license/
Included as object code by @viz-js/viz. Its source is at https://gitlab.com/graphviz/graphviz

Expat
MIT licence: https://libexpat.github.io
Included as object code by @viz-js/viz.

chardetng and encoding_rs
Copyright Mozilla Foundation. Apache License 2.0, whose text is under chardetng-wasm below.
The data of encoding_rs is copyright WHATWG (Apple, Google, Mozilla, Microsoft), under the BSD
3-Clause licence: https://github.com/hsivonen/encoding_rs/blob/main/LICENSE-WHATWG
Included as object code by chardetng-wasm.`;

function notice([name, folder]) {
  const {
    version,
    license,
    homepage = '',
  } = JSON.parse(readFileSync(join(folder, 'package.json')));
  const file = readdirSync(folder).find((entry) => /licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8') : `${license} licence ${homepage}`;
  return `${name} ${version}\n\n${text.trim()}`;
}

/** Writes `licences.txt` for the packages in the site. Vite's `build.license` misses workers'. */
export function licences() {
  const packages = new Map(UNBUNDLED.map((name) => [name, join('node_modules', name)]));
  return {
    collector: () => ({
      name: 'collect-packages',
      applyToEnvironment: (environment) => environment.config.consumer === 'client',
      renderChunk(_, { moduleIds }) {
        for (const id of moduleIds) {
          const [folder, name] = /^[^\0].*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id) ?? [];
          if (name) packages.set(name, folder);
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
