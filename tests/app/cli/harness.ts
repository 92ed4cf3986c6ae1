import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../../..');
export const CLI = resolve(ROOT, process.env.LEVELWRIGHT_DIST ?? 'dist', 'node/cli.js');

/** Runs the built command line. No argument of `command` may hold a space. */
export function run(cwd: string, command: string) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [CLI, ...command.split(' ').filter(Boolean)],
    {
      cwd,
      encoding: 'utf8',
      maxBuffer: 1 << 26,
    },
  );
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** A temporary folder with these files. An object is written as JSON. */
export function folderWith(files: Record<string, object | string> = {}) {
  const path = mkdtempSync(join(tmpdir(), 'levelwright-cli-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  const write = (file: string, content: object | string) => {
    mkdirSync(dirname(join(path, file)), { recursive: true });
    const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
    writeFileSync(join(path, file), isRaw ? content : JSON.stringify(content));
  };
  for (const [file, content] of Object.entries(files)) write(file, content);
  return {
    path,
    write,
    read: (file: string) => readFileSync(join(path, file), 'utf8'),
    has: (file: string) => existsSync(join(path, file)),
    run: (command: string) => run(path, command),
  };
}
