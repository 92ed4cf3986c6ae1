// Runs before any package is installed, so it may import only Node's own modules.
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT, fail, run, runTool } from './run.js';

const SOURCES = [
  'app',
  'docs',
  'electron',
  'renderer',
  'scripts',
  'shared',
  'README.md',
  'CHANGELOG.md',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'vite.config.ts',
];
const OUTPUTS = ['renderer/index.html', 'node/cli.js', 'preload/preload.cjs'];

function distFolder(root = ROOT) {
  return resolve(root, process.env.LEVELWRIGHT_DIST ?? 'dist');
}

/** Installs and builds whatever is missing or out of date, and returns the build's folder. */
export function prepare() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Levelwright needs Node 20.19 or newer; this is ${process.versions.node}.`);
  }
  if (needsInstall()) install();
  if (needsBuild()) build();
  return distFolder();
}

export function needsInstall(root = ROOT) {
  // npm writes this last, so an interrupted install has none.
  const receipt = join(root, 'node_modules', '.package-lock.json');
  const lock = join(root, 'package-lock.json');
  if (!existsSync(receipt) || !existsSync(join(root, 'node_modules', 'vite'))) return true;
  if (modified(lock) <= modified(receipt)) return false;
  // Switching branches touches the lock file. A reinstall takes minutes, so see whether it asks for anything new.
  const installed = packagesIn(receipt);
  return Object.entries(packagesIn(lock)).some(([path, { version, optional }]) =>
    path in installed ? installed[path].version !== version : path !== '' && !optional,
  );
}

export function needsBuild(root = ROOT) {
  const built = Math.min(...OUTPUTS.map((output) => modified(join(distFolder(root), output))));
  return SOURCES.some((source) => newestUnder(join(root, source)) > built);
}

export function install() {
  console.error('Installing packages. This takes a minute or two, once.');
  // The last two flags undo the settings that `npm install -g` hands down to a package's scripts.
  const args = [
    'ci',
    '--include=dev',
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
    '--global=false',
    '--prefix=.',
  ];
  // On Windows npm is a batch file, which only a shell can start.
  const installed =
    process.platform === 'win32' ? run(`npm ${args.join(' ')}`, [], { shell: true }) : run('npm', args);
  if (!installed) fail('The packages could not be installed. The reason is above.');
}

export function build() {
  console.error('Building Levelwright.');
  if (!runTool('vite/bin/vite.js', ['build', '--logLevel', 'warn']))
    fail('The build failed. The reason is above.');
}

function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}

function modified(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Folders count too: deleting a source file changes only its folder's time. */
function newestUnder(path) {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const inside = isFolder ? readdirSync(path, { recursive: true }) : [];
  return Math.max(modified(path), ...inside.map((name) => modified(join(path, name))));
}
