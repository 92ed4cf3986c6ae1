import { join } from 'node:path';
import { z } from 'zod';
import type { Renaming } from '../../shared/lab/references';
import { digest } from '../disk/snapshot';
import type { Trash } from './trash';
import { readRecord, writeRecord } from '../disk/userData';

export const renamingSchema = z.object({ from: z.string(), to: z.string(), title: z.string().optional() });
const historySchema = z.object({
  missed: z.record(z.string(), z.array(renamingSchema)),
});

/** The renames that each thing in the trash has missed, for it to catch up with when it is restored. */
export class RenameHistory {
  private readonly path: string;

  constructor(
    home: string,
    root: string,
    private readonly trash: Trash,
  ) {
    this.path = join(home, 'renames', `${digest(root)}-missed.json`);
  }

  async add(renaming: Renaming): Promise<void> {
    const kept = await this.trash.all();
    if (kept.length === 0) return;
    const earlier = (await readRecord(this.path, historySchema))?.missed ?? {};
    const missed = Object.fromEntries(
      kept.map(({ ticket }) => [ticket, [...(earlier[ticket] ?? []), renaming]]),
    );
    await writeRecord(this.path, { missed });
  }

  async missedBy(ticket: string): Promise<Renaming[]> {
    return (await readRecord(this.path, historySchema))?.missed[ticket] ?? [];
  }
}
