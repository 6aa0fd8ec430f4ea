// `npm run bench` runs every `*.bench.ts`, and `npm run bench -- levels` those with that in their
// name. `--smoke` runs them briefly, to show that they work.
import { spawnSync } from 'node:child_process';
import { globSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({
  options: { smoke: { type: 'boolean' } },
  allowPositionals: true,
});
if (values.smoke) process.env.RECREO_SMOKE = '1';

const [filter = ''] = positionals;
const files = globSync('**/*.bench.ts', { cwd: 'bench' }).filter((file) => file.includes(filter));
if (files.length === 0) throw new Error(`No benchmark has "${filter}" in its name`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const file of files.sort()) {
  console.log(`\n${file}`);
  // A process each, so that none inherits another's heap or compiled code.
  const { status } = spawnSync(
    process.execPath,
    ['--expose-gc', '--import', 'tsx', `bench/${file}`],
    {
      stdio: 'inherit',
    },
  );
  if (status === 0) continue;
  console.error(`FAILED  ${file}`);
  process.exitCode = 1;
}
