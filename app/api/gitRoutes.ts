import { z } from 'zod';
import type { GitRoutes } from '../../shared/api/gitProtocol';
import { committedLevel, gitChanges } from '../workspace/committed';
import { route, type Route } from './route';

export const GIT_ROUTES: { readonly [Name in keyof GitRoutes]: Route<GitRoutes[Name]['output']> } = {
  gitChanges: route(z.object({ files: z.array(z.string()).optional() }), ({ root, games }, { files }) =>
    gitChanges(root, games.all, files),
  ),
  committedLevel: route(z.object({ file: z.string() }), ({ root, games }, { file }) =>
    committedLevel(root, games.all, file),
  ),
};
