import { existsSync, readdirSync } from 'node:fs';
import { run, which } from './shell.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The same engine without the browser's window, in which the tests run twice as fast. */
const SHELL = 'chromium-headless-shell';

/** The setting, then PATH. Undefined leaves the choice to Playwright's own download. */
function findChromium() {
  return process.env.RECREO_CHROMIUM || NAMES.map(which).find(Boolean);
}

export function findTestBrowser() {
  return process.env.RECREO_CHROMIUM || which(SHELL) || findChromium();
}

/** Installs Debian packages where that is possible without asking, and says whether it was. */
async function installFromDebian(...names) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update', '-qq'], { env });
  await run('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', ...names], { env });
  return true;
}

export async function ensureChromium(playwright) {
  // CI has a time limit, so there the shell is worth installing beside a Chromium that is present.
  const wantsShell = process.env.CI && !process.env.RECREO_CHROMIUM && !which(SHELL);
  if (findChromium() && !wantsShell) return;
  const installed = await installFromDebian('chromium', SHELL);
  if (!installed && !findChromium()) await playwright('install', 'chromium');
}

export function findFirefox() {
  return process.env.RECREO_FIREFOX || which('firefox-esr') || which('firefox');
}

export async function ensureFirefox() {
  if (findFirefox() || (await installFromDebian('firefox-esr'))) return;
  throw new Error('Firefox was not found. Install it, or set RECREO_FIREFOX to its program.');
}

/** It checks the workbooks that we write, and writes some for us to read. Without it, those tests are skipped. */
export async function ensureLibreOffice() {
  if (!which('soffice')) await installFromDebian('libreoffice-calc');
}

/** It opens the maps that we write, and writes them back. Without it, those tests are skipped. */
export async function ensureTiled() {
  if (!which('tiled')) await installFromDebian('tiled');
}

/** Debian's build of WebKitGTK, with a display to run it on, a font, and sound. */
const WEBKIT_PACKAGES = [
  'webkit2gtk-driver',
  'xvfb',
  'xauth',
  'dbus-x11',
  'fonts-dejavu-core',
  'gstreamer1.0-plugins-base',
  'gstreamer1.0-plugins-good',
];

export function findWebKit() {
  if (!['WebKitWebDriver', 'xvfb-run', 'dbus-run-session'].every(which)) return undefined;
  return readdirSync('/usr/lib')
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find((path) => existsSync(path));
}

export async function ensureWebKit() {
  if (findWebKit() || (await installFromDebian(...WEBKIT_PACKAGES))) return;
  throw new Error(`WebKit was not found. On Debian, install ${WEBKIT_PACKAGES.join(' ')}.`);
}

/** For the whole browser, as users have it. The channel applies when the download is Playwright's. */
export const LAUNCH_OPTIONS = {
  channel: 'chromium',
  executablePath: findChromium(),
  args: ['--disable-quic'],
};
