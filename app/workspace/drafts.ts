import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Draft } from '../../shared/api/draft';
import { naturalCompare } from '../../shared/level/order';
import { explained, nullIfMissing } from '../disk/errors';
import { digest } from '../disk/snapshot';
import { jsonObject, readRecord, writeRecord } from '../disk/userData';

const versionSchema = z.object({
  id: z.string().optional(),
  base: z.string().nullable(),
  origin: z.string().optional(),
  document: jsonObject,
});

export const draftSchema = versionSchema.extend({
  file: z.string(),
  game: z.string(),
  revised: z.array(z.string()).readonly().optional(),
  others: z.array(versionSchema).readonly().optional(),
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

  /** With `replaces`, any version that it does not name stays, as it is another window's work. */
  async keep(draft: Draft, replaces?: readonly string[]): Promise<void> {
    const others = await this.versionsBesides(draft.file, replaces);
    const record =
      others.length > 0
        ? {
            ...draft,
            others: others.map(({ id, base, origin, document }) => ({ id, base, origin, document })),
          }
        : draft;
    return explained(`The recovery copy of ${draft.file} was not stored`, () =>
      // The workspace is named for anyone who has to find their work by hand.
      writeRecord(this.pathOf(draft.file), { workspace: this.root, ...record }),
    );
  }

  async drop(file: string, replaces?: readonly string[]): Promise<void> {
    const [newest] = await this.versionsBesides(file, replaces);
    if (newest) return this.keep(newest, [...replaces!, newest.id!]);
    await explained(`The recovery copy of ${file} was not removed`, () =>
      rm(this.pathOf(file)).catch(nullIfMissing),
    );
  }

  /** Newest first. A version with no id belongs to no window, so any window replaces it. */
  private async versionsBesides(file: string, replaces?: readonly string[]): Promise<Draft[]> {
    const stored = replaces && (await this.get(file));
    if (!stored) return [];
    const { others = [], ...newest } = stored;
    return [newest, ...others.map((other) => ({ ...newest, origin: undefined, ...other }))].filter(
      ({ id }) => id !== undefined && !replaces.some((start) => id.startsWith(start)),
    );
  }

  private pathOf(file: string): string {
    return join(this.folder, `${digest(file)}.json`);
  }
}
