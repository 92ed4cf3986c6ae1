import { z } from 'zod';
import type { LabRoutes } from '../../shared/api/labProtocol';
import { DOCUMENT_FOLDERS } from '../../shared/level/documentFolder';
import { jsonObject } from '../disk/userData';
import { route, type Route } from './route';

const folder = z.enum(DOCUMENT_FOLDERS);
const file = z.string();
const base = z.string().nullable();

export const LAB_ROUTES: { readonly [Name in keyof LabRoutes]: Route<LabRoutes[Name]['output']> } = {
  documents: route(z.object({ folder }), ({ documents }, input) => documents.list(input.folder)),
  createDocument: route(
    z.object({ folder, document: jsonObject, copyOf: file.optional() }),
    ({ documents }, input) => documents.create(input.folder, input.document, input.copyOf),
  ),
  saveDocument: route(z.object({ file, document: jsonObject, base }), ({ documents }, input) =>
    documents.save(input.file, input.document, input.base),
  ),
  removeDocument: route(z.object({ file, base }), async ({ documents }, input) => ({
    ticket: await documents.remove(input.file, input.base),
  })),
  campaignSettings: route(z.object({ folder: z.string() }), (workspace, input) =>
    workspace.campaignSettings(input.folder),
  ),
  saveCampaignSettings: route(
    z.object({ folder: z.string(), base: z.string(), settings: jsonObject }),
    (workspace, input) => workspace.saveCampaignSettings(input),
  ),
  runs: route(z.object({}), ({ runs }) => runs.list()),
  createRun: route(z.object({ name: z.string() }), async ({ runs }, input) => ({
    run: await runs.create(input.name),
  })),
  removeRun: route(z.object({ run: z.string() }), async ({ runs }, input) => ({
    ticket: await runs.remove(input.run),
  })),
  eraseRun: route(z.object({ run: z.string(), revision: z.string() }), async ({ runs }, input) => {
    await runs.erase(input.run, input.revision);
    return null;
  }),
  restoreRun: route(z.object({ ticket: z.uuid() }), async (workspace, input) => ({
    run: await workspace.restoreRun(input.ticket),
  })),
};
