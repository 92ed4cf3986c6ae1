import { join } from 'node:path';

/** Benchmarks run without stored answers. The programs that `work` starts have them, in a data folder of their own. */
export async function withStoredAnswers<T>(scratch: string, work: () => T | Promise<T>): Promise<T> {
  const before = process.env;
  process.env = { ...before, LEVELWRIGHT_ANSWERS: 'on', LEVELWRIGHT_HOME: join(scratch, 'home') };
  try {
    return await work();
  } finally {
    process.env = before;
  }
}
