import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { z } from 'zod';
import { LANGUAGE_IDS, type AutoExport } from '../../shared/api/exportProtocol';
import { UserError, explained } from '../disk/errors';
import { isInside, realLocation } from '../disk/paths';
import { KeyedQueue } from '../disk/queue';
import { digest } from '../disk/snapshot';
import { readRecord, writeRecord } from '../disk/userData';
import { isTrusted } from '../games/trust';
import type { Workspace } from '../workspace/workspace';
import { ExportTarget } from './exportFiles';
import type { ExportOutcome } from './exportJob';
import { exportOnThread } from './exportThread';

export const autoExportSchema = z
  .object({ out: z.string().trim().min(1), types: z.array(z.enum(LANGUAGE_IDS)), allowUnwon: z.boolean() })
  .nullable();

/** Two windows may show one workspace. */
const queue = new KeyedQueue();

/** By a workspace's root, what stops the exports that were asked for under its present setting. */
const stoppers = new Map<string, AbortController>();

function recordPath({ home, root }: Workspace): string {
  return join(home, 'auto-export', `${digest(root)}.json`);
}

export async function readAutoExport(workspace: Workspace): Promise<AutoExport | null> {
  return (await readRecord(recordPath(workspace), z.object({ setting: autoExportSchema })))?.setting ?? null;
}

export function storeAutoExport(workspace: Workspace, wanted: AutoExport | null): Promise<AutoExport | null> {
  // An export may solve levels for minutes, and the new choice must not wait for it.
  stoppers.get(workspace.root)?.abort();
  stoppers.delete(workspace.root);
  return queue.run([workspace.root], async () => {
    const setting = wanted && { ...wanted, out: await exportFolder(workspace.root, wanted.out) };
    await explained('Your choice was not saved', () =>
      writeRecord(recordPath(workspace), { folder: workspace.root, setting }),
    );
    return setting;
  });
}

/** With its links resolved, as they were when the designer chose it. */
async function exportFolder(root: string, typed: string): Promise<string> {
  // Windows copies a path with quotation marks.
  const path = typed.replace(/^"(.+)"$/, '$1').replace(/^~(?=$|[/\\])/, homedir);
  const out = await explained(`${typed} cannot be written`, () => realLocation(resolve(root, path)));
  if (isInside(out, root))
    throw new UserError(`${out} holds this workspace. Choose a folder for the export alone.`);
  if (!isAbsolute(path) && isInside(root, resolve(root, path)) && !isInside(root, out))
    throw new UserError(
      `${typed} is a link that leads out of the workspace. To export to ${out}, type that.`,
    );
  await ExportTarget.open(out, { rows: [], campaigns: [], folders: [] });
  return out;
}

/** Null if the setting is off or changes, or the workspace closes first. */
export function exportSaved(workspace: Workspace): Promise<ExportOutcome | null> {
  const { root, home } = workspace;
  const stopper = stoppers.get(root) ?? new AbortController();
  stoppers.set(root, stopper);
  return workspace.untilClosed((closed) =>
    queue.run([root], async () => {
      const setting = await readAutoExport(workspace);
      if (!setting) return null;
      // A pull may have put a link in the folder's place.
      if ((await realLocation(setting.out)) !== setting.out)
        throw new UserError(
          `Nothing was exported: ${setting.out} has become a link. Choose the folder again.`,
        );
      const script = join(import.meta.dirname, 'exportWorker.js');
      const stopped = AbortSignal.any([closed, stopper.signal]);
      return exportOnThread(script, { ...setting, paths: [root] }, await isTrusted(home, root), stopped);
    }),
  );
}
