import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { run, runTool } from './run.js';

/** Without these, Chromium keeps calling home, which on a closed network slows every start. */
export const BROWSER_FLAGS = [
  // With no graphics card, an emulated one is several times slower than plain software drawing.
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

const COMMANDS = [
  // The same engine with no window to build, which saves about two seconds a test.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_APPS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/**
 * The path of LEVELWRIGHT_BROWSER, an installed Chrome, Chromium or Edge, or else Playwright's own.
 * @returns {string | undefined}
 */
export function findBrowser(env = process.env) {
  if (env.LEVELWRIGHT_BROWSER)
    return existsSync(env.LEVELWRIGHT_BROWSER) ? env.LEVELWRIGHT_BROWSER : undefined;
  return usualPlaces(env).find(works) ?? playwrightBrowser();
}

export function installBrowser() {
  console.error('No Chrome, Chromium or Edge was found. Installing Chromium for the browser tests.');
  if (process.getuid?.() === 0 && isDebian()) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-q'], { env });
    run('apt-get', ['install', '-y', '-q', '--no-install-recommends', 'chromium-headless-shell'], { env });
  } else {
    runTool('@playwright/test/cli.js', ['install', 'chromium']);
  }
}

function usualPlaces(env) {
  const under = (folders, names) =>
    names.flatMap((name) => folders.filter(Boolean).map((folder) => join(folder, name)));
  if (process.platform === 'win32')
    return under([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_APPS);
  const onPath = under((env.PATH ?? '').split(delimiter), COMMANDS);
  if (process.platform !== 'darwin') return onPath;
  const apps = MAC_APPS.map((name) => `${name}.app/Contents/MacOS/${name}`);
  return [...under(['/Applications', env.HOME && join(env.HOME, 'Applications')], apps), ...onPath];
}

/** Ubuntu's `chromium-browser` may be a stub that only says to install a snap. On Windows, asking opens a window. */
function works(path) {
  if (!existsSync(path)) return false;
  return process.platform === 'win32' || spawnSync(path, ['--version'], { timeout: 30_000 }).status === 0;
}

function playwrightBrowser() {
  try {
    const path = createRequire(import.meta.url)('playwright-core').chromium.executablePath();
    return existsSync(path) ? path : undefined;
  } catch {
    return undefined;
  }
}

/** Debian itself: Ubuntu's Chromium package is a snap. */
function isDebian() {
  return existsSync('/etc/os-release') && /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'));
}
