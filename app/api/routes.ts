import { z } from 'zod';
import type { Routes } from '../../shared/api/protocol';
import { draftSchema } from '../workspace/drafts';
import { jsonObject } from '../disk/userData';
import { assertGamesInside, createGame } from '../games/newGame';
import { listStarters } from '../games/starters';
import { traitsSchema } from '../games/puzzlerFile';
import { ANSWER_ROUTES } from './answerRoutes';
import { EXPORT_ROUTES } from './exportRoutes';
import { FORMAT_ROUTES } from './formatRoutes';
import { GIT_ROUTES } from './gitRoutes';
import { LAB_ROUTES } from './labRoutes';
import { route, type Route } from './route';

const nothing = z.object({});
const file = z.string();
const base = z.string().nullable();
const replaces = z.array(z.string()).optional();
const chapter = z.object({ name: z.string(), files: z.array(file) });
const arrangement = z.object({
  folder: z.string(),
  game: z.string(),
  base: z.array(chapter).nullable(),
  chapters: z.array(chapter.extend({ from: z.int().min(0).optional() })),
});

export const ROUTES: { readonly [Name in keyof Routes]: Route<Routes[Name]['output']> } = {
  ...ANSWER_ROUTES,
  ...LAB_ROUTES,
  ...EXPORT_ROUTES,
  ...FORMAT_ROUTES,
  ...GIT_ROUTES,
  games: route(z.object({ trust: z.boolean().optional() }), (workspace, input) =>
    workspace.games.refresh(input.trust),
  ),
  starters: route(nothing, listStarters),
  newGame: route(
    z.object({ name: z.string(), from: z.string(), trusting: z.array(file).optional() }),
    async ({ root, games }, { name, from, trusting }) => {
      await assertGamesInside(root);
      const { game } = await createGame(root, name, from);
      const present = (await games.refresh()).games;
      if (trusting && present.every((one) => one.id === game || trusting.includes(one.file)))
        await games.refresh(true);
      return { game };
    },
  ),
  keepPuzzler: route(z.object({ game: z.string(), traits: traitsSchema }), async ({ games }, input) => ({
    file: await games.keepPuzzler(input.game, input.traits),
  })),
  list: route(nothing, (workspace) => workspace.list()),
  read: route(z.object({ files: z.array(file) }), (workspace, input) => workspace.read(input.files)),
  reread: route(z.object({ known: z.record(file, base) }), (workspace, input) =>
    workspace.reread(input.known),
  ),
  save: route(z.object({ file, document: jsonObject, base }), (workspace, input) =>
    workspace.save(input.file, input.document, input.base),
  ),
  create: route(
    z.object({ document: jsonObject, after: file.optional(), copyOf: file.optional() }),
    (workspace, input) => workspace.create(input.document, input.after, input.copyOf),
  ),
  moveTarget: route(z.object({ file, name: z.string() }), async (workspace, input) => ({
    file: await workspace.moveTarget(input.file, input.name),
  })),
  move: route(z.object({ file, name: z.string() }), async (workspace, input) => ({
    file: await workspace.move(input.file, input.name),
  })),
  remove: route(z.object({ file, base }), async (workspace, input) => ({
    ticket: await workspace.remove(input.file, input.base),
  })),
  restore: route(z.object({ ticket: z.uuid() }), async (workspace, input) => ({
    file: await workspace.restore(input.ticket),
  })),
  trash: route(nothing, ({ discarded }) => discarded.list()),
  setAside: route(
    z.object({ file, reason: z.enum(['mine', 'theirs']), document: jsonObject.optional() }),
    async ({ discarded }, input) => ({ ticket: await discarded.setAside(input) }),
  ),
  arrange: route(arrangement, (workspace, input) => workspace.arrange(input)),
  drafts: route(nothing, (workspace) => workspace.listDrafts()),
  keepDraft: route(draftSchema.extend({ replaces }), (workspace, { replaces, ...draft }) =>
    workspace.keepDraft(draft, replaces).then(() => null),
  ),
  dropDraft: route(z.object({ file, replaces }), (workspace, input) =>
    workspace.dropDraft(input.file, input.replaces).then(() => null),
  ),
  preferences: route(z.object({ set: jsonObject.optional() }), (workspace, input) =>
    workspace.preferences(input.set),
  ),
};
