// Whether ten times the levels cost about ten times as much: `check`, and what the handler does on opening.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createHandler } from '../../app/api/handler';
import { Workspace } from '../../app/workspace/workspace';
import type { Routes } from '../../shared/api/protocol';
import { formatCount } from '../../shared/base/text';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { writeBigWorkspace } from './bigWorkspace';
import { timeCommand } from './command';
import type { Row } from './row';

const SMALL = 250;
const LARGE = 2500;
/** "About ten times", with room for a noisy clock. */
const MOST_GROWTH = 12;
const MOST_MEGABYTES = 500;
const AT_ONCE_MS = 500;
/** As many as the page asks for in one request. */
const FILES_PER_READ = 100;

export async function run(): Promise<Row[]> {
  const [small, large] = [await measureAt(SMALL), await measureAt(LARGE)];
  const both = (figure: keyof typeof small, unit = 'ms') =>
    `${formatCount(Math.round(small[figure]))} → ${formatCount(Math.round(large[figure]))} ${unit}`;
  const growth = (name: string, figure: keyof typeof small): Row => ({
    name,
    result: `${both(figure)}, ×${(large[figure] / small[figure]).toFixed(1)}`,
    goal: { text: 'at most about ten times as long', met: large[figure] <= MOST_GROWTH * small[figure] },
  });
  return [
    { name: 'Levels', result: `${formatCount(SMALL)} → ${formatCount(LARGE)}` },
    growth('check, with campaigns and twins', 'check'),
    {
      name: 'check, peak memory',
      result: both('megabytes', 'MB'),
      goal: { text: `under ${MOST_MEGABYTES} MB`, met: large.megabytes < MOST_MEGABYTES },
    },
    {
      name: 'Open, list and read the first level',
      result: both('first'),
      goal: { text: `under ${AT_ONCE_MS} ms`, met: large.first < AT_ONCE_MS },
    },
    growth('The same, then watch and read every level', 'all'),
    { name: 'Reread with nothing changed', result: both('reread') },
  ];
}

async function measureAt(count: number) {
  const scratch = mkdtempSync(join(tmpdir(), 'levelwright-scale-'));
  try {
    const folder = join(scratch, 'levels');
    writeBigWorkspace(
      folder,
      count,
      PLAYABLE_GAMES.map(({ id }) => id),
    );
    return { ...timeCheck(scratch, folder, count), ...(await timeOpening(scratch, folder, count)) };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function timeCheck(scratch: string, folder: string, count: number) {
  const { ms, megabytes, stdout } = timeCommand(scratch, ['check', folder, '--json']);
  expectAll('check', (JSON.parse(stdout) as { levels: unknown[] }).levels.length, count);
  return { check: ms, megabytes };
}

/** The requests that the page makes as it starts, in its order. */
async function timeOpening(scratch: string, folder: string, count: number) {
  const start = performance.now();
  const workspace = await Workspace.open(folder, join(scratch, 'home'));
  try {
    const handler = createHandler(workspace, scratch);
    const call = async <Name extends keyof Routes>(name: Name, input: Routes[Name]['input']) => {
      const request = new Request(`levelwright://app/api/${name}`, {
        method: 'POST',
        body: JSON.stringify(input),
      });
      return (await (await handler(request)).json()) as Routes[Name]['output'];
    };
    const { files } = await call('list', {});
    await call('read', { files: files.slice(0, 1) });
    const first = performance.now() - start;

    await workspace.watch();
    const known: Record<string, string> = {};
    for (let from = 0; from < files.length; from += FILES_PER_READ) {
      const levels = await call('read', { files: files.slice(from, from + FILES_PER_READ) });
      for (const { file, revision } of levels) known[file] = revision;
    }
    const all = performance.now() - start;
    expectAll('read', Object.keys(known).length, count);

    await call('reread', { known });
    return { first, all, reread: performance.now() - start - all };
  } finally {
    await workspace.close();
  }
}

function expectAll(what: string, found: number, count: number) {
  if (found !== count) throw new Error(`${what} gave ${found} of ${count} levels.`);
}
