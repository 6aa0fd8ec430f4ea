import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The full path of a program on PATH, if it is there. */
export function which(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
}

/** Runs a program to its end. Stopping the launcher stops it too. */
export function run(program, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
    const stop = (signal) => child.kill(signal);
    process.on('SIGINT', stop).on('SIGTERM', stop);
    child.on('error', reject).on('exit', (code, signal) => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      if (signal) process.kill(process.pid, signal);
      else if (code === 0) resolve();
      else reject(new Error(`${[program, ...args].join(' ')} ended with status ${code}`));
    });
  });
}

/** Runs the npm that started the launcher, under `node`. Standard output stays clear for its caller. */
export function npm(node, args) {
  const cli = process.env.npm_execpath;
  if (!cli) throw new Error('Start this through npm, as in "npm start".');
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down.
  const local = [
    '--global=false',
    '--location=project',
    '--dry-run=false',
    '--no-audit',
    '--no-fund',
  ];
  return run(node, [cli, ...args, ...local, '--ignore-scripts'], { stdio: ['ignore', 2, 2] });
}
