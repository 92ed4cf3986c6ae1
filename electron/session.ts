import { dirname, extname, join } from 'node:path';
import { app, type Session } from 'electron';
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

/** An export is a download, in both shells. It starts outside the workspace, where JSON would become a level. */
function askWhereExportsGo(session: Session): void {
  let lastFolder: string | undefined;
  session.on('will-download', (_event, item) => {
    const name = item.getFilename();
    const extension = extname(name).slice(1);
    item.setSaveDialogOptions({
      title: 'Export',
      defaultPath: join(lastFolder ?? app.getPath('downloads'), name),
      filters: extension ? [{ name: `${extension.toUpperCase()} files`, extensions: [extension] }] : [],
    });
    item.once('done', (_done, state) => {
      if (state === 'completed') lastFolder = dirname(item.getSavePath());
      if (state === 'interrupted')
        showFailure(`${name} was not exported. The disk may be full or read-only.`);
    });
  });
}
