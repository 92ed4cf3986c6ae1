import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { Drafts } from './drafts';
import { Trash } from './trash';
import { readRecord, writeRecord } from '../disk/userData';

const lastSeenSchema = z.object({ workspace: z.string() });

/**
 * Drafts and the trash are filed by the workspace's path, so they are carried along when its folder has been moved or
 * renamed. Trust is not: it was given to a path. What fails is tried again at the next opening.
 */
export async function followMove(home: string, root: string): Promise<void> {
  const { ino, birthtimeNs } = await stat(root, { bigint: true });
  // A deleted folder's number is given out again, so it is known only together with its time of birth.
  if (birthtimeNs === 0n) return;
  const lastSeen = join(home, 'folders', `${ino}-${birthtimeNs}.json`);
  const former = (await readRecord(lastSeen, lastSeenSchema))?.workspace;
  if (former === root) return;
  if (former !== undefined && !existsSync(former)) {
    const [from, to] = [former, root].map((path) => new Drafts(home, path));
    for (const draft of await from.all()) {
      await to.keep(draft, []);
      await from.drop(draft.file);
    }
    await new Trash(home, former).handOver(root);
  }
  await writeRecord(lastSeen, { workspace: root });
}
