import { z } from 'zod';
import type { ExportRoutes } from '../../shared/api/exportProtocol';
import { isInside, toWorkspacePath } from '../disk/paths';
import { autoExportSchema, exportSaved, readAutoExport, storeAutoExport } from '../exports/autoExport';
import { route, type Route } from './route';

export const EXPORT_ROUTES: { readonly [Name in keyof ExportRoutes]: Route<ExportRoutes[Name]['output']> } = {
  autoExport: route(z.object({}), readAutoExport),
  setAutoExport: route(z.object({ setting: autoExportSchema }), (workspace, { setting }) =>
    storeAutoExport(workspace, setting),
  ),
  exportSaved: route(z.object({}), async (workspace) => {
    const { root } = workspace;
    const outcome = await exportSaved(workspace);
    return (
      outcome && {
        changed: outcome.changed.length,
        refusals: outcome.refusals.map(({ file, reason }) => ({
          file: isInside(root, file) ? toWorkspacePath(root, file) : file,
          reason,
        })),
      }
    );
  }),
};
