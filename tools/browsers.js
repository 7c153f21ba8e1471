// Finds the browsers for tests and benchmarks, and gets one where the machine has none.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import * as downloads from '@puppeteer/browsers';

const CHROMIUM_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];
const FIREFOX_NAMES = ['firefox', 'firefox-esr', '/Applications/Firefox.app/Contents/MacOS/firefox'];
const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/** A browser's launcher script is smaller than this, and its binary is far larger. */
const MAX_SCRIPT_BYTES = 100_000;

const isRoot = process.getuid?.() === 0;
const textOf = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : '');
/** Ubuntu's apt gives only a stub for Chromium. */
const isDebian = /^ID=debian$/m.test(textOf('/etc/os-release'));
/** Since 23.10, Ubuntu lets only installed browsers make the namespaces that their sandbox needs. */
const blocksSandbox = textOf('/proc/sys/kernel/apparmor_restrict_unprivileged_userns').trim() === '1';

/** The first of `names` that is a program on the PATH, or a full path to one. */
export function findProgram(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = (name) => (/[\\/]/.test(name) ? [name] : folders.map((folder) => join(folder, name)));
  return names.flatMap(places).find(existsSync);
}

/** Ubuntu's browsers are snaps, or stubs that ask for one. A snap cannot see the temporary files that tests give it. */
function isSnap(path) {
  const isScript = statSync(path).size < MAX_SCRIPT_BYTES;
  return basename(realpathSync(path)) === 'snap' || (isScript && textOf(path).includes('/snap/bin/'));
}

/** The first of `names` that is a browser which tests can drive. */
export const findBrowser = (names) => names.map((name) => findProgram([name])).find((path) => path && !isSnap(path));

function fromEnvironment(variable) {
  const path = process.env[variable];
  if (path && !existsSync(path)) throw new Error(`${variable} is ${path}, but there is no such file`);
  return path || undefined;
}

function installWithApt() {
  console.log("No Chromium found: installing Debian's chromium with apt-get.");
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium', 'fonts-liberation'], options);
  return findProgram(CHROMIUM_NAMES);
}

async function downloadChrome() {
  if (process.platform === 'linux' && process.arch !== 'x64')
    throw new Error(
      'No Chromium found, and none is downloaded for Linux on Arm. Install one, and name it in CHROME_PATH.',
    );
  const cacheDir = join(homedir(), '.cache', 'puppeteer');
  const browser = downloads.Browser.CHROME;
  const installed = await downloads.getInstalledBrowsers({ cacheDir });
  const cached = installed.find((entry) => entry.browser === browser);
  if (cached) return cached.executablePath;
  console.log(`No Chromium found: downloading Chrome for Testing into ${cacheDir}.`);
  const buildId = await downloads.resolveBuildId(browser, downloads.detectBrowserPlatform(), 'stable');
  return (await downloads.install({ browser, buildId, cacheDir })).executablePath;
}

/** Puppeteer's launch options for the Chromium in `CHROME_PATH` or on the PATH. Installs one if there is none. */
export async function chromiumOptions() {
  let installed = fromEnvironment('CHROME_PATH') ?? findBrowser(CHROMIUM_NAMES);
  if (!installed && isRoot && isDebian) installed = installWithApt();
  const executablePath = installed ?? (await downloadChrome());
  // Chromium cannot start with its sandbox on in these two cases. It only ever opens this repository's pages.
  const hasSandbox = !isRoot && (installed || !blocksSandbox);
  return { executablePath, headless: true, args: hasSandbox ? QUIET_FLAGS : [...QUIET_FLAGS, '--no-sandbox'] };
}

/** Puppeteer's launch options for the Firefox in `FIREFOX_PATH` or on the PATH, or null if there is none. */
function firefoxOptions() {
  const executablePath = fromEnvironment('FIREFOX_PATH') ?? findBrowser(FIREFOX_NAMES);
  return executablePath ? { browser: 'firefox', executablePath, headless: true, args: [] } : null;
}

const FINDERS = { chromium: chromiumOptions, firefox: firefoxOptions };

/** `BROWSERS=chromium,firefox` requires those browsers. Without it, Firefox joins in only where it is installed. */
export async function wantedBrowsers() {
  const required = process.env.BROWSERS?.split(',');
  const found = [];
  for (const name of required ?? Object.keys(FINDERS)) {
    const launchOptions = await FINDERS[name]?.();
    if (launchOptions) found.push({ name, launchOptions });
    else if (required) throw new Error(`BROWSERS names ${name}, which was not found`);
    else console.log(`Skipping ${name}: it is not installed.`);
  }
  return found;
}
