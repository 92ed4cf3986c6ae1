import { mkdtempSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, extname, join } from 'node:path';
import { app, dialog, type Session } from 'electron';
import { writeOutput } from '../app/outputs/guard';
import { editorExport } from '../app/outputs/kinds';
import { showFailure } from './dialogs';
import { isOwnUrl } from './scheme';

const CLIPBOARD = new Set(['clipboard-read', 'clipboard-sanitized-write']);

export function configureSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(CLIPBOARD.has(permission) && isOwnUrl(requestingUrl)),
  );
  session.setPermissionCheckHandler(
    (_contents, permission, origin) => CLIPBOARD.has(permission) && isOwnUrl(origin),
  );
  askWhereExportsGo(session);
}

/** An export is a download, in both shells. It lands in a private folder, so that only the guard writes the user's file. */
function askWhereExportsGo(session: Session): void {
  let lastFolder: string | undefined;
  /** Asks until the file is written or the designer gives up. It starts outside the workspace, where JSON would become a level. */
  async function place(name: string, content: Buffer): Promise<void> {
    const extension = extname(name).slice(1);
    for (;;) {
      const { canceled, filePath } = await dialog.showSaveDialog({
        title: 'Export',
        defaultPath: join(lastFolder ?? app.getPath('downloads'), name),
        filters: extension ? [{ name: `${extension.toUpperCase()} files`, extensions: [extension] }] : [],
      });
      if (canceled) return;
      lastFolder = dirname(filePath);
      try {
        return await writeOutput(filePath, content, editorExport(name, content));
      } catch (error) {
        showFailure(error);
      }
    }
  }
  session.on('will-download', (_event, item) => {
    const name = item.getFilename();
    const folder = mkdtempSync(join(tmpdir(), 'levelwright-export-'));
    const landed = join(folder, 'download');
    item.setSavePath(landed);
    item.once('done', (_done, state) => {
      const read =
        state === 'completed'
          ? readFile(landed)
          : Promise.reject(new Error(`${name} was not exported. The disk may be full or read-only.`));
      read
        .finally(() => rm(folder, { recursive: true, force: true }))
        .then((content) => place(name, content))
        .catch(showFailure);
    });
  });
}
