import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from './shell.js';

function packagesIn(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {};
}

/** Optional packages are native code. npm skips them under an old Node, but the build needs them. */
function isNeeded({ optional, os, cpu, libc }) {
  if (!optional) return true;
  if (!os?.includes(process.platform) || !cpu?.includes(process.arch)) return false;
  return (
    libc?.includes(process.report.getReport().header.glibcVersionRuntime ? 'glibc' : 'musl') ?? true
  );
}

/** Installs only if npm's record of what is installed falls short of the lockfile. */
export async function ensureDependencies(node) {
  const installed = packagesIn('node_modules/.package-lock.json');
  const isComplete = Object.entries(packagesIn('package-lock.json')).every(
    ([path, locked]) => !path || installed[path]?.version === locked.version || !isNeeded(locked),
  );
  if (!isComplete) await npm(node, ['ci', '--include=dev']);
}
