// Behind every npm script, so that each works on a fresh clone, on Node 20 too.
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import {
  ensureChromium,
  ensureFirefox,
  ensureLibreOffice,
  ensureTiled,
  ensureWebKit,
} from './launch/browser.js';
import { ensureDependencies } from './launch/dependencies.js';
import { ensureNode } from './launch/node.js';
import { ROOT, run } from './launch/shell.js';

function scriptOf(packageName, commandName = packageName) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[commandName]);
}

async function launch(name, args) {
  const node = await ensureNode();
  process.env.PATH = dirname(node) + delimiter + process.env.PATH;
  process.env.ASTRO_TELEMETRY_DISABLED = '1';
  await ensureDependencies(node);

  /** A package's command, run by our Node and not by whichever its shebang would find. */
  function command(...names) {
    return (...commandArgs) => run(node, [scriptOf(...names), ...commandArgs]);
  }

  const astro = command('astro');
  const playwright = command('@playwright/test', 'playwright');
  const tsx = command('tsx');

  async function buildForTests() {
    if (!process.env.RECREO_KEEP_BUILD) await astro('build');
  }

  async function prepareBrowser() {
    await ensureChromium(playwright);
    await buildForTests();
  }

  const tasks = {
    // Node and the dependencies, which every task gets first.
    setup: () => undefined,
    async 'setup:browser'() {
      await ensureChromium(playwright);
      if (!args.includes('--all')) return;
      await ensureFirefox();
      await ensureWebKit();
      await ensureLibreOffice();
      await ensureTiled();
    },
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
      await buildForTests();
      await playwright('test', '--config=tests/engines', '--project=firefox', ...args);
    },
    async 'test:webkit'() {
      await ensureWebKit();
      await buildForTests();
      const display = ['--auto-servernum', '--server-args=-screen 0 1400x1100x24'];
      const tests = [scriptOf('@playwright/test', 'playwright'), 'test', '--config=tests/engines'];
      await run('xvfb-run', [
        ...display,
        'dbus-run-session',
        node,
        ...tests,
        '--project=webkit',
        ...args,
      ]);
    },
    async pictures() {
      await prepareBrowser();
      await tsx('scripts/icons.js');
      await tsx('scripts/screenshots.ts');
    },
    async lint() {
      await Promise.all([command('eslint')('--max-warnings=0', '.', ...args), command('knip')()]);
    },
    async typecheck() {
      await astro('sync');
      await Promise.all([
        astro('check', '--noSync', '--minimumSeverity=warning', '--minimumFailingSeverity=warning'),
        command('typescript', 'tsc')('--build', 'src/domain', 'src/worker', 'src/offline'),
        run(node, ['scripts/check-types.js', 'bench/tsconfig.json']),
      ]);
    },
    format: () => command('prettier')('--write', '--cache', '--log-level=warn', '.'),
    'format:check': () => command('prettier')('--check', '--cache', '.'),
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
