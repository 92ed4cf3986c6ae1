import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Draft } from '../../shared/api/protocol';
import { naturalCompare } from '../../shared/level/order';
import { explained, nullIfMissing } from './errors';
import { digest } from './snapshot';
import { jsonObject, readRecord, writeRecord } from './userData';

export const draftSchema = z.object({
  file: z.string(),
  game: z.string(),
  base: z.string().nullable(),
  document: jsonObject,
});

/** One workspace's unsaved work, a file a draft, so that damage to one costs only that one. */
export class Drafts {
  private readonly folder: string;

  constructor(
    home: string,
    private readonly root: string,
  ) {
    this.folder = join(home, 'drafts', digest(root));
  }

  async all(): Promise<Draft[]> {
    const names = await readdir(this.folder).catch(() => []);
    const drafts: Draft[] = [];
    for (const name of names.filter((candidate) => candidate.endsWith('.json'))) {
      const draft = await readRecord(join(this.folder, name), draftSchema);
      if (draft) drafts.push(draft);
    }
    return drafts.sort((a, b) => naturalCompare(a.file, b.file));
  }

  get(file: string): Promise<Draft | null> {
    return readRecord(this.pathOf(file), draftSchema);
  }

  keep(draft: Draft): Promise<void> {
    return explained(`The recovery copy of ${draft.file} was not stored`, () =>
      // The workspace is named for anyone who has to find their work by hand.
      writeRecord(this.pathOf(draft.file), { workspace: this.root, ...draft }),
    );
  }

  async drop(file: string): Promise<void> {
    await explained(`The recovery copy of ${file} was not removed`, () =>
      rm(this.pathOf(file)).catch(nullIfMissing),
    );
  }

  private pathOf(file: string): string {
    return join(this.folder, `${digest(file)}.json`);
  }
}
