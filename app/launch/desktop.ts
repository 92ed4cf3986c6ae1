import { spawn } from 'node:child_process';
import { dirname, join } from 'node:path';
import { describeFsError } from '../disk/errors';
import { downloadElectron, findElectronBinary, findElectronPackage, mayDownload } from './electronBinary';
import { QUIT_SWITCH } from './quitSwitch';
import type { Installation } from '../disk/installation';

const DOWNLOAD_LIMIT_MS = 180_000;
/** A failure after this long is a crash of a running editor, not a failure to start. */
const STARTUP_MS = 15_000;
/** How long Electron has to finish its writes before another Ctrl+C ends it by force. */
const GRACE_MS = 10_000;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Either the app ran and ended, or why it could not start, as a clause. */
type DesktopOutcome = { readonly exitCode: number } | { readonly unavailable: string };

export interface DesktopOptions {
  readonly env: NodeJS.ProcessEnv;
  readonly platform: NodeJS.Platform;
  readonly say: (line: string) => void;
  readonly downloadLimitMs?: number;
  readonly startupMs?: number;
  readonly graceMs?: number;
}

/** Runs the Electron shell until it ends, fetching the binary first if need be. With no folder, the shell asks. */
export async function runDesktop(
  installation: Pick<Installation, 'root' | 'shell'>,
  folder: string | null,
  options: DesktopOptions,
): Promise<DesktopOutcome> {
  const { env, platform, say, downloadLimitMs = DOWNLOAD_LIMIT_MS } = options;
  if (platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY)
    return { unavailable: 'there is no display' };
  const packageFolder = findElectronPackage(installation.root);
  if (!packageFolder) return { unavailable: 'the electron package is not installed' };

  let binary = findElectronBinary(packageFolder, env);
  if (!binary) {
    if (!mayDownload(env)) return { unavailable: 'Electron is missing and its download is switched off' };
    say('Downloading Electron, which is needed only once. To do without it, use --browser.');
    if ((await downloadElectron(packageFolder, env, downloadLimitMs)) === 'too slow') {
      return { unavailable: 'the download of Electron took too long' };
    }
    binary = findElectronBinary(packageFolder, env);
  }
  if (!binary) return { unavailable: 'Electron could not be downloaded' };
  return runBinary(binary, [installation.shell, ...(folder === null ? [] : [folder])], options);
}

function runBinary(binary: string, args: string[], options: DesktopOptions): Promise<DesktopOutcome> {
  // Terminals inside Electron-based editors can leave this set, and it turns Electron into plain Node.
  const env = { ...options.env, ELECTRON_RUN_AS_NODE: undefined, ELECTRON_NO_ATTACH_CONSOLE: 'true' };
  const started = Date.now();
  // Electron quits in good order on one signal and dies of the second, so the terminal's must not reach it.
  const child = spawn(binary, args, { env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
  let errors = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => (errors = (errors + text).slice(-8000)));

  const askToQuit = (): void => {
    // Windows has no signal that a program can answer.
    if (options.platform !== 'win32') child.kill('SIGTERM');
    else
      spawn(binary, [args[0], QUIT_SWITCH], { env, detached: true, stdio: 'ignore' }).on('error', () =>
        child.kill(),
      );
  };
  let askedAt: number | undefined;
  // One Ctrl+C can arrive here twice, as npm passes it on too.
  const stop = (signal: NodeJS.Signals): void => {
    if (askedAt === undefined) {
      askedAt = Date.now();
      askToQuit();
    } else if (signal !== 'SIGHUP' && Date.now() - askedAt >= (options.graceMs ?? GRACE_MS))
      child.kill('SIGKILL');
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);

  return new Promise<DesktopOutcome>((resolve) => {
    child.once('error', (error) =>
      resolve({ unavailable: `Electron cannot be run: ${describeFsError(error)}` }),
    );
    child.once('close', (code, signal) => {
      const ending = signal ?? `exit code ${code}`;
      if (code === 0 || askedAt !== undefined) return resolve({ exitCode: 0 });
      if (Date.now() - started < (options.startupMs ?? STARTUP_MS)) {
        return resolve({ unavailable: explainEarlyExit(binary, errors, ending) });
      }
      options.say(
        `Levelwright stopped unexpectedly (${ending}). Unsaved changes come back when you open it again.`,
      );
      resolve({ exitCode: 1 });
    });
  }).finally(() => {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
  });
}

/** The sandbox is never switched off to get past these: the browser is the safe way round. */
function explainEarlyExit(binary: string, errors: string, ending: string): string {
  if (errors.includes('chrome-sandbox')) {
    const helper = `"${join(dirname(binary), 'chrome-sandbox')}"`;
    return `this system restricts Electron's sandbox; to allow it, run: sudo chown root ${helper} && sudo chmod 4755 ${helper}`;
  }
  if (errors.includes('Running as root')) return 'Electron does not run as root';
  const library = /error while loading shared libraries: ([^:\s]+)/.exec(errors)?.[1];
  return library ? `Electron needs the system library ${library}` : `Electron stopped at once with ${ending}`;
}
