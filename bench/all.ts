// `npm run bench` runs every benchmark; `npm run bench -- levels` those with that in their name.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';

const BENCHMARKS = [
  'tournaments',
  'structures',
  'levels',
  'level-editing',
  'inside',
  'browser/opening',
  'browser/saving',
  'browser/frames',
  'browser/weight',
  'browser/lighthouse',
];

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
for (const name of BENCHMARKS.filter((known) => known.includes(process.argv[2] ?? ''))) {
  console.log(`\n${name}`);
  // A process each, so that none inherits another's heap or compiled code.
  execFileSync(process.execPath, ['--import', 'tsx', `bench/${name}.ts`], { stdio: 'inherit' });
}
