import { randomUUID } from 'node:crypto';
import { cp, readFile, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { writeAtomically } from './atomicWrite';
import { draftSchema } from './drafts';
import { UserError } from './errors';
import { makePrivateFolder, readRecord, writeRecord } from './userData';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const recordSchema = z.object({
  workspace: z.string(),
  file: z.string(),
  /** False for a level that a campaign listed but that had no file. */
  hadFile: z.boolean(),
  places: z.array(z.object({ campaign: z.string(), chapter: z.int().min(0), index: z.int().min(0) })),
  draft: draftSchema.nullable(),
});

const folderSchema = z.object({ workspace: z.string(), folder: z.string() });

export type Removed = Pick<z.infer<typeof recordSchema>, 'file' | 'places' | 'draft'> & {
  readonly bytes: Uint8Array | null;
};

/** Deleted levels, a folder each: the file exactly as it was, and a record of where it belonged. */
export class Trash {
  private readonly folder: string;

  constructor(
    home: string,
    private readonly root: string,
  ) {
    this.folder = join(home, 'trash');
  }

  async put({ bytes, ...record }: Removed): Promise<string> {
    const ticket = randomUUID();
    await makePrivateFolder(join(this.folder, ticket));
    if (bytes) await writeAtomically(join(this.folder, ticket, 'level.json'), bytes);
    await writeRecord(join(this.folder, ticket, 'record.json'), {
      workspace: this.root,
      hadFile: bytes !== null,
      ...record,
    });
    return ticket;
  }

  async get(ticket: string): Promise<Removed> {
    const record = await readRecord(join(this.folder, ticket, 'record.json'), recordSchema);
    const bytes = await readFile(join(this.folder, ticket, 'level.json')).catch(() => null);
    if (record?.workspace !== this.root || (record.hadFile && !bytes)) {
      throw new UserError('That level is no longer in the trash.');
    }
    return { ...record, bytes };
  }

  /** Copies before it deletes, since the trash is often on another disk. */
  async putFolder(path: string, name: string): Promise<string> {
    const ticket = randomUUID();
    await makePrivateFolder(join(this.folder, ticket));
    await cp(path, join(this.folder, ticket, 'folder'), { recursive: true });
    await writeRecord(join(this.folder, ticket, 'record.json'), { workspace: this.root, folder: name });
    await rm(path, { recursive: true });
    return ticket;
  }

  async folderName(ticket: string): Promise<string> {
    const record = await readRecord(join(this.folder, ticket, 'record.json'), folderSchema);
    if (record?.workspace !== this.root) throw new UserError('That run is no longer in the trash.');
    return record.folder;
  }

  async takeFolder(ticket: string, path: string): Promise<void> {
    await cp(join(this.folder, ticket, 'folder'), path, { recursive: true });
    await this.discard(ticket);
  }

  async discard(ticket: string): Promise<void> {
    // What cannot be removed now is pruned another day.
    await rm(join(this.folder, ticket), { recursive: true, force: true }).catch(() => undefined);
  }

  /** Covers every workspace, since some are never opened again. */
  async prune(): Promise<void> {
    for (const ticket of await readdir(this.folder).catch(() => [])) {
      // LEVELWRIGHT_HOME may name a folder whose `trash` holds other things.
      if (!z.uuid().safeParse(ticket).success) continue;
      const stats = await stat(join(this.folder, ticket)).catch(() => null);
      if (stats && Date.now() - stats.mtimeMs > KEPT_MS) await this.discard(ticket);
    }
  }
}
