import { existsSync } from 'node:fs';
import { run, which } from './shell.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The setting, then PATH. Undefined leaves the choice to Playwright's own download. */
export function findChromium() {
  return process.env.RECREO_CHROMIUM || NAMES.map(which).find(Boolean);
}

/** Installs a Debian package where that is possible without asking, and says whether it was. */
export async function installFromDebian(name) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update', '-qq'], { env });
  await run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', name], { env });
  return true;
}

export async function ensureChromium(playwright) {
  if (findChromium() || (await installFromDebian('chromium'))) return;
  await playwright('install', 'chromium');
}

export const LAUNCH_OPTIONS = { executablePath: findChromium(), args: ['--disable-quic'] };
