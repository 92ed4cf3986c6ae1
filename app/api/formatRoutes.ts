import { posix } from 'node:path';
import { z } from 'zod';
import type { AddInput, FormatRoutes } from '../../shared/api/formatProtocol';
import { Refusal } from '../../shared/codecs/codec';
import { openFile, shelfOf } from '../../shared/codecs/sourceFile';
import type { Catalogue } from '../../shared/core/catalogue';
import { CAMPAIGN_FILE } from '../../shared/level/campaign';
import { nameOf } from '../../shared/level/envelope';
import { isGameCode } from '../../shared/userGames/gameFile';
import { isUserGame, userGame } from '../../shared/userGames/userGame';
import type { Addition } from '../codecs/addLevels';
import { keepAnswers } from '../codecs/tileAnswers';
import { UserError } from '../disk/errors';
import { jsonObject } from '../disk/userData';
import { describedIfShipped } from '../games/shippedGames';
import { loadCampaign } from '../workspace/campaignFile';
import type { Workspace } from '../workspace/workspace';
import { route, type Route } from './route';

const addSchema = z.object({
  files: z.array(z.object({ path: z.string(), bytes: z.string(), isBeside: z.boolean().optional() })),
  game: z.string().optional(),
  shown: z.string().optional(),
  answers: z.record(z.string(), z.array(z.string())).optional(),
});

function asUserError(error: unknown): never {
  throw error instanceof Refusal ? new UserError(error.message) : error;
}

/** The readers load with the first request for them. A path only names bytes that were sent, and never a file on disk. */
async function plan(
  { root, games: own }: Workspace,
  { files: sent, game: asked, shown: preferred, answers }: AddInput,
): Promise<{ games: Catalogue; addition: Addition; trusts: boolean }> {
  const { planAddition } = await import('../codecs/addLevels');
  const present = await own.refresh();
  const games = await Promise.all(
    own.all.map(async (game) =>
      isUserGame(game) && game.unavailable ? userGame(await describedIfShipped(root, game.source)) : game,
    ),
  );
  const shelf = shelfOf(new Map(sent.map(({ path, bytes }) => [path, Buffer.from(bytes, 'base64')])));
  const files = sent
    .filter(({ isBeside }) => !isBeside)
    .map(({ path }) => openFile(shelf, path, 'Add it together with this file.'));
  if (files.length === 0) throw new UserError('There is no file to add.');
  const addition = await planAddition({ root, games, files, asked, preferred, answers });
  const { game, install } = addition;
  const bringsCode = install !== undefined && isUserGame(game) && isGameCode(game.source.file);
  const trusts = bringsCode && !present.trusted && !present.games.some(({ file }) => isGameCode(file));
  return { games, addition, trusts };
}

export const FORMAT_ROUTES: { readonly [Name in keyof FormatRoutes]: Route<FormatRoutes[Name]['output']> } = {
  previewAdd: route(addSchema, async (workspace, input) => {
    const { games, addition, trusts } = await plan(workspace, input).catch(asUserError);
    const { previewOf } = await import('../codecs/preview');
    return { ...(await previewOf(workspace.root, games, addition)), trusts };
  }),

  addLevels: route(addSchema.extend({ trust: z.boolean().optional() }), (workspace, input) =>
    workspace.reordering([], async () => {
      const { addition, trusts } = await plan(workspace, input).catch(asUserError);
      const { game, tiles, warnings, problem } = addition;
      if (problem !== undefined) throw new UserError(problem);
      if (tiles.some(({ isMatched }) => !isMatched)) throw new UserError('Say what each tile is first.');
      await keepAnswers(workspace.root, game.id, input.answers ?? {});
      const files = await (await import('../codecs/addLevels')).commitAddition(workspace.root, addition);
      // Other code may have arrived while the levels were written, and the designer agreed only to the starter.
      const code = (await workspace.games.refresh()).games.filter(({ file }) => isGameCode(file));
      if (trusts && input.trust && code.every(({ id }) => id === game.id))
        await workspace.games.refresh(true);
      return { game: game.id, files, warnings };
    }),
  ),

  convertLevels: route(
    z.object({
      ...{ as: z.string(), game: z.string() },
      levels: z.array(z.object({ file: z.string(), document: jsonObject })).min(1),
    }),
    async (workspace, { as, game: id, levels }) => {
      const game = workspace.games.all.find((one) => one.id === id && !one.unavailable);
      if (!game) throw new UserError(`The game "${id}" is not in this workspace, or is not trusted.`);
      for (const { file, document } of levels) {
        const { level, findings } = game.parse(document);
        if (level === undefined) throw new UserError(`${nameOf(document, file)}: ${findings[0].message}`);
      }
      const { convertLevels } = await import('../codecs/exportAs');
      const { files, warnings } = await convertLevels(
        as,
        levels.map((level) => ({ ...level, game })),
        (await workspace.list()).campaigns,
        async ({ folder }) =>
          (await loadCampaign(workspace.root, posix.join(folder, CAMPAIGN_FILE))).document,
      ).catch(asUserError);
      return {
        files: files.map(({ path, content }) => ({ path, bytes: Buffer.from(content).toString('base64') })),
        warnings,
      };
    },
  ),
};
