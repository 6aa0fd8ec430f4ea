// Behind every npm script, so that each works on a fresh clone, on Node 20 too.
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { ensureChromium, ensureFirefox } from './launch/browser.js';
import { ensureDependencies } from './launch/dependencies.js';
import { ensureNode } from './launch/node.js';
import { ROOT, run } from './launch/shell.js';

async function launch(name, args) {
  const node = await ensureNode();
  process.env.PATH = dirname(node) + delimiter + process.env.PATH;
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  await ensureDependencies(node);

  /** A package's command, run by our Node and not by whichever its shebang would find. */
  function command(packageName, commandName = packageName) {
    const folder = join(ROOT, 'node_modules', packageName);
    const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const script = join(folder, typeof bin === 'string' ? bin : bin[commandName]);
    return (...commandArgs) => run(node, [script, ...commandArgs]);
  }

  const astro = command('astro');
  const playwright = command('@playwright/test', 'playwright');
  const tsx = command('tsx');

  async function prepareBrowser() {
    await ensureChromium(playwright);
    await astro('build');
  }

  const tasks = {
    // Node and the dependencies, which every task gets first.
    setup: () => undefined,
    'setup:browser': () => ensureChromium(playwright),
    dev: () => astro('dev', ...args),
    build: () => astro('build', ...args),
    async start() {
      await astro('build');
      await run(node, ['bin/recreo.js', ...args]);
    },
    async test() {
      await tasks['test:unit']();
      await tasks['test:browser']();
    },
    'test:unit': () => command('vitest')('run', ...args),
    async 'test:browser'() {
      await prepareBrowser();
      await playwright('test', ...args);
    },
    async 'test:firefox'() {
      await ensureFirefox();
      await astro('build');
      await tsx('tests/firefox.ts');
    },
    async pictures() {
      await prepareBrowser();
      await tsx('scripts/icons.js');
      await tsx('scripts/screenshots.ts');
    },
    async lint() {
      await command('eslint')('--max-warnings=0', '.', ...args);
      await command('knip')();
    },
    async typecheck() {
      await astro('check', '--minimumSeverity=warning', '--minimumFailingSeverity=warning');
      for (const project of ['src/domain', 'src/worker', 'src/offline']) {
        await command('typescript', 'tsc')('--project', project);
      }
    },
    format: () => command('prettier')('--write', '--log-level=warn', '.'),
    'format:check': () => command('prettier')('--check', '.'),
    async bench() {
      await prepareBrowser();
      await tsx('bench/all.ts', ...args);
    },
  };
  await tasks[name]();
}

const [name, ...args] = process.argv.slice(2);
launch(name, args).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
