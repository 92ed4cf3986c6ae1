import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { MessageChannel, SHARE_ENV, Worker, receiveMessageOnPort } from 'node:worker_threads';
import { onTestFinished } from 'vitest';

export const ROOT = resolve(import.meta.dirname, '../../..');
export const CLI = resolve(ROOT, process.env.LEVELWRIGHT_DIST ?? 'dist', 'node/cli.js');

const COMMAND_LIMIT_MS = 120_000;
/** Node never frees a module, and each command loads one. */
const COMMANDS_PER_THREAD = 40;

function startThread() {
  const { port1, port2 } = new MessageChannel();
  const finished = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(join(import.meta.dirname, 'commandThread.js'), {
    workerData: { cli: CLI, port: port2, finished },
    transferList: [port2],
    env: SHARE_ENV,
    execArgv: [],
  });
  worker.unref();
  return { worker, port: port1, finished, commands: 0 };
}

let thread: ReturnType<typeof startThread> | undefined;

function runOnThread(cwd: string, args: string[]): { status: number; stdout: string; stderr: string } {
  const { worker, port, finished } = (thread ??= startThread());
  const before = process.cwd();
  process.chdir(cwd);
  Atomics.store(finished, 0, 0);
  port.postMessage(args);
  Atomics.wait(finished, 0, 0, COMMAND_LIMIT_MS);
  process.chdir(before);
  const answer = receiveMessageOnPort(port)?.message;
  if (!answer || answer.ended || ++thread.commands === COMMANDS_PER_THREAD) {
    void worker.terminate();
    thread = undefined;
  }
  if (!answer) throw new Error(`"${args.join(' ')}" did not end.`);
  return answer;
}

/**
 * Runs the built command line, in this process unless it has `--trust`, whose time limit takes a process.
 * A command given as one text is split at its spaces.
 */
export function run(cwd: string, command: string | string[]) {
  const args = typeof command === 'string' ? command.split(' ').filter(Boolean) : command;
  const { status, stdout, stderr } = args.includes('--trust')
    ? spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8', maxBuffer: 1 << 26 })
    : runOnThread(cwd, args);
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
    run: (command: string | string[]) => run(path, command),
  };
}
