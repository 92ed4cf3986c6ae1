import { join } from 'node:path';
import { app, dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';
import type { Installation } from '../app/disk/installation';
import { describeFsError } from '../app/disk/errors';
import { SAMPLES_FOLDER_NAME, copySamples } from '../app/workspace/samples';

export function showFailure(error: unknown): void {
  dialog.showErrorBox('Levelwright', describeFsError(error));
}

export async function chooseFolder(window?: BrowserWindow): Promise<string | null> {
  const options: OpenDialogOptions = {
    title: 'Open Workspace',
    properties: ['openDirectory', 'createDirectory'],
  };
  const { canceled, filePaths } = await (window
    ? dialog.showOpenDialog(window, options)
    : dialog.showOpenDialog(options));
  return canceled ? null : filePaths[0];
}

/** Asks until there is a folder to open. Null means quit. */
export async function chooseFirstWorkspace({ samples, isCheckout }: Installation): Promise<string | null> {
  for (;;) {
    const { response } = await dialog.showMessageBox({
      type: 'question',
      title: 'Levelwright',
      message: 'Welcome to Levelwright',
      detail:
        'A workspace is a folder of levels. Look around in the samples, or start with a folder of your own, which may be new and empty.',
      buttons: [isCheckout ? 'Open the Samples' : 'Copy the Samples…', 'Choose a Folder…', 'Quit'],
      defaultId: 0,
      cancelId: 2,
      noLink: true,
    });
    if (response === 2) return null;
    if (response === 0 && isCheckout) return samples;
    const folder = await (response === 0 ? copySamplesOut(samples) : chooseFolder()).catch(showFailure);
    if (folder) return folder;
  }
}

/** The bundled samples are inside a read-only archive. */
async function copySamplesOut(samples: string): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog({
    title: 'Copy the Samples',
    buttonLabel: 'Copy',
    defaultPath: join(app.getPath('documents'), SAMPLES_FOLDER_NAME),
    properties: ['createDirectory'],
  });
  if (canceled) return null;
  await copySamples(samples, filePath);
  return filePath;
}

/** Synchronous, because Electron wants its answer before `will-prevent-unload` returns. */
export function confirmLeaving(window: BrowserWindow, action: string): boolean {
  const answer = dialog.showMessageBoxSync(window, {
    type: 'question',
    title: 'Levelwright',
    message: 'Some levels have unsaved changes.',
    detail:
      'They are kept as drafts, and come back when you open this workspace again. The level files stay as last saved.',
    buttons: [action, 'Keep Editing'],
    defaultId: 1,
    cancelId: 1,
    noLink: true,
  });
  return answer === 0;
}

export async function confirmReload(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    title: 'Levelwright',
    message: 'The editor stopped unexpectedly.',
    detail: 'Unsaved changes are kept as drafts, and come back when it opens again.',
    buttons: ['Open Again', 'Quit'],
    defaultId: 0,
    cancelId: 1,
    noLink: true,
  });
  return response === 0;
}
