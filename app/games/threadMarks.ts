import { Console } from 'node:console';

const MOST_THREADS = 1024;
/** Threads that wrote to one cache line would slow each other down. */
export const MARK_SPACING = 32;

export function newMarks(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * MARK_SPACING * MOST_THREADS));
}

export function markOfThread(marks: Int32Array, id: number): Int32Array {
  const at = (id % MOST_THREADS) * MARK_SPACING;
  return marks.subarray(at, at + 1);
}

/** Called once on each thread of a trusted run, before any game is loaded. */
export function prepareThread(marks: Int32Array): void {
  // What a game prints must not land in the output of --json.
  globalThis.console = new Console(process.stderr);
  process.on('worker', (child) => {
    const mark = markOfThread(marks, child.threadId);
    // A thread that is stopped in mid-call leaves its mark behind.
    child.on('exit', () => mark.fill(0));
  });
}
