import { FolderSync } from 'lucide-react';
import { showDialog } from '../../session/view';
import type { Feature } from '../feature';
import { autoExportStore, exportOnEachSave } from './autoExport';
import { AutoExportDialog } from './AutoExportDialog';

export { useAutoExport } from './autoExport';

declare module '../../session/view' {
  interface DialogProps {
    autoExport: object;
  }
}

export const autoExport: Feature = {
  actions: {
    'file/export': [
      {
        id: 'autoExport',
        label: 'Export on each save…',
        detail: 'Keeps a folder of your game up to date with the saved levels.',
        icon: FolderSync,
        during: 'always',
        checked: (session) => autoExportStore(session).getState().setting !== null,
        run: (session) => showDialog(session, { kind: 'autoExport' }),
      },
    ],
  },
  dialogs: { autoExport: AutoExportDialog },
  listen: exportOnEachSave,
};
