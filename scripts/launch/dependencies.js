import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from './shell.js';

const STAMP = join(ROOT, 'node_modules', '.lockfile-hash');

/** Installs when nothing is installed yet, or when the lockfile has changed since. */
export async function ensureDependencies(node) {
  const lockfile = readFileSync(join(ROOT, 'package-lock.json'));
  const hash = createHash('sha256').update(lockfile).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;
  await npm(node, ['ci', '--include=dev']);
  writeFileSync(STAMP, hash);
}
