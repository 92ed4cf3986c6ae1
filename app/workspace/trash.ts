import { randomUUID } from 'node:crypto';
import { cp, lstat, readFile, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { writeAtomically } from '../disk/atomicWrite';
import { draftSchema } from './drafts';
import { UserError } from '../disk/errors';
import { inBatches } from './inBatches';
import { placeSchema, type Absent, type Place } from './places';
import { readSnapshot, type Snapshot } from '../disk/snapshot';
import { makePrivateFolder, readRecord, writeRecord } from '../disk/userData';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const LEVEL = 'level.json';

/** Where there is no `time`, the folder's own stands in. */
const stampSchema = z.object({ workspace: z.string(), time: z.number().optional() });

const recordSchema = stampSchema.extend({
  file: z.string(),
  /** False for a level that a campaign listed but that had no file. */
  hadFile: z.boolean(),
  places: z.array(placeSchema),
  draft: draftSchema.nullable(),
  /** Present for a version that was passed over, whose file stayed. */
  reason: z.enum(['mine', 'theirs']).optional(),
});

const folderSchema = stampSchema.extend({ folder: z.string() });
const anySchema = z.union([recordSchema, folderSchema]);

export interface Kept {
  readonly ticket: string;
  readonly time: number;
  readonly record: z.infer<typeof anySchema>;
}

export type Removed = Pick<z.infer<typeof recordSchema>, 'file' | 'places' | 'draft' | 'reason'> & {
  readonly bytes: Uint8Array | null;
};

/** What was deleted or passed over, a folder each: the file exactly as it was, and a record of where it belonged. */
export class Trash {
  private readonly folder: string;
  /** Each deletion looks at all the others, so a record is read only once. */
  private readonly known = new Map<string, Kept>();

  constructor(
    home: string,
    private readonly root: string,
  ) {
    this.folder = join(home, 'trash');
  }

  async put({ bytes, ...record }: Removed): Promise<string> {
    const ticket = randomUUID();
    await makePrivateFolder(join(this.folder, ticket));
    if (bytes) await writeAtomically(join(this.folder, ticket, LEVEL), bytes);
    await writeRecord(join(this.folder, ticket, 'record.json'), {
      workspace: this.root,
      time: Date.now(),
      hadFile: bytes !== null,
      ...record,
    });
    return ticket;
  }

  async get(ticket: string): Promise<Removed> {
    const record = await readRecord(join(this.folder, ticket, 'record.json'), recordSchema);
    const bytes = await readFile(join(this.folder, ticket, LEVEL)).catch(() => null);
    if (record?.workspace !== this.root || (record.hadFile && !bytes)) {
      throw new UserError('It is no longer in the trash.');
    }
    return { ...record, bytes };
  }

  /** This workspace's, the newest first. */
  async all(): Promise<Kept[]> {
    const found = await inBatches(await this.tickets(), (ticket) => this.read(ticket));
    return found
      .filter((kept): kept is Kept => kept?.record.workspace === this.root)
      .sort((a, b) => b.time - a.time);
  }

  /** The files that have a place in a campaign to go back to, the newest first. */
  async absent(): Promise<(Absent & { readonly ticket: string })[]> {
    return (await this.all()).flatMap(({ ticket, record }) =>
      'places' in record && record.places.length > 0 ? { ticket, ...record } : [],
    );
  }

  async setPlaces(ticket: string, places: readonly Place[]): Promise<void> {
    const kept = await this.read(ticket);
    if (!kept) return;
    await writeRecord(join(this.folder, ticket, 'record.json'), { ...kept.record, time: kept.time, places });
    this.known.delete(ticket);
  }

  /** For a workspace that has moved to `root`. */
  async handOver(root: string): Promise<void> {
    for (const { ticket, record, time } of await this.all())
      await writeRecord(join(this.folder, ticket, 'record.json'), { ...record, time, workspace: root });
  }

  /** A run's file may be a link to somewhere outside the workspace, which is never followed. */
  async peek(ticket: string, file = LEVEL): Promise<Snapshot | null> {
    const path = join(this.folder, ticket, file);
    return (await lstat(path).catch(() => null))?.isFile() ? readSnapshot(path) : null;
  }

  /** Copies before it deletes, since the trash is often on another disk. */
  async putFolder(path: string, name: string): Promise<string> {
    const ticket = randomUUID();
    await makePrivateFolder(join(this.folder, ticket));
    await cp(path, join(this.folder, ticket, 'folder'), { recursive: true });
    await writeRecord(join(this.folder, ticket, 'record.json'), {
      workspace: this.root,
      time: Date.now(),
      folder: name,
    });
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
    for (const ticket of await this.tickets()) {
      const stats = await stat(join(this.folder, ticket)).catch(() => null);
      if (stats && Date.now() - stats.mtimeMs > KEPT_MS) await this.discard(ticket);
    }
  }

  /** LEVELWRIGHT_HOME may name a folder whose `trash` holds other things. */
  private async tickets(): Promise<string[]> {
    const uuid = z.uuid();
    return (await readdir(this.folder).catch(() => [])).filter((name) => uuid.safeParse(name).success);
  }

  private async read(ticket: string): Promise<Kept | undefined> {
    if (!this.known.has(ticket)) {
      const record = await readRecord(join(this.folder, ticket, 'record.json'), anySchema);
      const time = record?.time ?? (await stat(join(this.folder, ticket)).catch(() => null))?.mtimeMs;
      if (record && time !== undefined) this.known.set(ticket, { ticket, time, record });
    }
    return this.known.get(ticket);
  }
}
