import { existsSync } from 'node:fs';
import { run, which } from './shell.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The setting, then PATH. Undefined leaves the choice to Playwright's own download. */
function findChromium() {
  return process.env.RECREO_CHROMIUM || NAMES.map(which).find(Boolean);
}

/** Installs a Debian package where that is possible without asking, and says whether it was. */
async function installFromDebian(name) {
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

export function findFirefox() {
  return process.env.RECREO_FIREFOX || which('firefox-esr') || which('firefox');
}

export async function ensureFirefox() {
  if (findFirefox() || (await installFromDebian('firefox-esr'))) return;
  throw new Error('Firefox was not found. Install it, or set RECREO_FIREFOX to its program.');
}

export const LAUNCH_OPTIONS = { executablePath: findChromium(), args: ['--disable-quic'] };
