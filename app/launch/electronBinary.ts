import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Loading the electron package starts a download with no time limit, so it is only ever looked at.

/** The folder of the electron package that `root` would load. */
export function findElectronPackage(root: string): string | null {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

/** The binary if it is already there. This downloads nothing. */
export function findElectronBinary(packageFolder: string, env: NodeJS.ProcessEnv): string | null {
  const pathFile = join(packageFolder, 'path.txt');
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8').trim() : '';
  const override = env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!name && !override) return null;
  const binary = join(override || join(packageFolder, 'dist'), name || 'electron');
  return existsSync(binary) ? binary : null;
}

export function mayDownload(env: NodeJS.ProcessEnv): boolean {
  return !env.ELECTRON_SKIP_BINARY_DOWNLOAD && !env.ELECTRON_OVERRIDE_DIST_PATH;
}

/** Runs the package's own installer, silently: it reports a failure as a stack trace. */
export function downloadElectron(
  packageFolder: string,
  env: NodeJS.ProcessEnv,
  limitMs: number,
): Promise<'ended' | 'too slow'> {
  return new Promise((resolve) => {
    const installer = spawn(process.execPath, [join(packageFolder, 'install.js')], {
      env: withProxy(env),
      stdio: 'ignore',
    });
    const timer = setTimeout(() => installer.kill('SIGKILL'), limitMs);
    const finish = (): void => {
      clearTimeout(timer);
      resolve(installer.killed ? 'too slow' : 'ended');
    };
    installer.once('error', finish).once('exit', finish);
  });
}

/** The installer reads the proxy's variables only when told to. Under `npm start`, npm's own setting counts too. */
function withProxy(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const proxy = [
    env.https_proxy,
    env.HTTPS_PROXY,
    env.npm_config_https_proxy,
    env.http_proxy,
    env.HTTP_PROXY,
    env.npm_config_proxy,
  ].find(Boolean);
  return proxy ? { ...env, ELECTRON_GET_USE_PROXY: 'true', HTTPS_PROXY: proxy } : env;
}
