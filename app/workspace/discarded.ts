import { readFile, stat } from 'node:fs/promises';
import { posix } from 'node:path';
import { RECORD_FILE, RUNS_FOLDER } from '../../shared/api/labProtocol';
import type { TrashItem, TrashRoutes } from '../../shared/api/trashProtocol';
import type { JsonObject } from '../../shared/base/json';
import { nameOf } from '../../shared/level/envelope';
import { layOut } from '../../shared/level/layout';
import { readDocument } from '../../shared/level/read';
import { writeLevel } from '../../shared/level/write';
import type { Catalogue } from '../../shared/core/catalogue';
import { toDocumentFile, writeDocument } from './documents';
import { UserError, explained, nullIfMissing } from '../disk/errors';
import { inBatches } from './inBatches';
import { toLevelFile } from './levelFile';
import { kindOf, locate } from '../disk/paths';
import { patchedBytes, readSnapshot, type Snapshot } from '../disk/snapshot';
import type { Kept, Trash } from './trash';

/** The trash as a designer sees it, and the way in for versions that are passed over. */
export class Discarded {
  constructor(
    private readonly root: string,
    private readonly games: { readonly all: Catalogue },
    private readonly trash: Trash,
    private readonly lastReadable: (level: string) => Snapshot | undefined,
  ) {}

  async list(): Promise<TrashItem[]> {
    return (await inBatches(await this.trash.all(), (kept) => this.describe(kept))).flat();
  }

  setAside({ file, reason, document }: TrashRoutes['setAside']['input']): Promise<string | null> {
    return explained(`No copy of ${file} could be kept`, async () => {
      const kind = kindOf(file);
      if (kind === 'campaign' && document) {
        // A campaign has only one population and economy, so a version of them comes back as unsaved changes.
        const draft = { file, game: '', base: null, document };
        return this.trash.put({ file, bytes: null, places: [], draft, reason });
      }
      if (kind !== 'level' && kind !== 'document')
        throw new UserError(`${file} is not a level, an experiment or a director of this workspace.`);
      const path = await locate(this.root, file);
      const isThere = (await stat(path).catch(nullIfMissing))?.isFile();
      const bytes = document ? await this.bytesOf(file, path, document) : isThere && (await readFile(path));
      return bytes ? this.trash.put({ file, bytes, places: [], draft: null, reason }) : null;
    });
  }

  /** What a save would have written, with the file's comments. A document that no game reads is kept all the same. */
  private async bytesOf(file: string, path: string, document: JsonObject): Promise<Uint8Array> {
    if (kindOf(file) === 'document')
      return patchedBytes(await readSnapshot(path), (text) => writeDocument(file, document, text));
    const { game } = readDocument(document, this.games.all);
    return patchedBytes(this.lastReadable(file), (text) =>
      game ? writeLevel(game, document, text) : layOut(document),
    );
  }

  private async describe({ ticket, time, record }: Kept): Promise<TrashItem[]> {
    if ('folder' in record) {
      const snapshot = await this.trash.peek(ticket, posix.join('folder', RECORD_FILE));
      // Without its record, the folder is what a failed write left.
      if (!snapshot) return [];
      const name = nameOf(toDocumentFile(RECORD_FILE, snapshot).document, record.folder);
      return [
        { ticket, time, kind: 'run', reason: 'deleted', file: `${RUNS_FOLDER}/${record.folder}`, name },
      ];
    }
    const { file, draft, reason = 'deleted' } = record;
    const item = { ticket, time, reason, file } as const;
    if (kindOf(file) === 'campaign') return [{ ...item, kind: 'settings', name: 'Population and economy' }];
    const snapshot = await this.trash.peek(ticket);
    if (kindOf(file) === 'document') {
      const document = draft?.document ?? (snapshot && toDocumentFile(file, snapshot).document);
      const kind = file.toLowerCase().startsWith('directors/') ? 'director' : 'experiment';
      return [{ ...item, kind, name: nameOf(document, file) }];
    }
    const { game, document } = draft ?? (snapshot && toLevelFile(this.games.all, file, snapshot)) ?? {};
    const level = game && document ? { game, document } : undefined;
    return [{ ...item, kind: 'level', name: nameOf(document ?? null, file), level }];
  }
}
