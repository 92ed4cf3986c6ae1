import { z } from 'zod';
import type { Routes } from '../../shared/api/protocol';
import { draftSchema } from '../workspace/drafts';
import { UserError } from '../workspace/errors';
import { jsonObject } from '../workspace/userData';
import type { Workspace } from '../workspace/workspace';

export class BadRequest extends UserError {}

export type Route<Output = unknown> = (workspace: Workspace, body: unknown) => Promise<Output>;

function route<Input, Output>(
  schema: z.ZodType<Input>,
  run: (workspace: Workspace, input: Input) => Promise<Output>,
): Route<Output> {
  return (workspace, body) => {
    const parsed = schema.safeParse(body);
    if (parsed.success) return run(workspace, parsed.data);
    const [{ path, message }] = parsed.error.issues;
    throw new BadRequest(`The request's ${path.join('.') || 'body'} is not usable. ${message}.`);
  };
}

const nothing = z.object({});
const file = z.string();
const base = z.string().nullable();
const chapter = z.object({ name: z.string(), files: z.array(file) });
const arrangement = z.object({
  folder: z.string(),
  game: z.string(),
  base: z.array(chapter).nullable(),
  chapters: z.array(chapter.extend({ from: z.int().min(0).optional() })),
});

export const ROUTES: { readonly [Name in keyof Routes]: Route<Routes[Name]['output']> } = {
  list: route(nothing, (workspace) => workspace.list()),
  read: route(z.object({ files: z.array(file) }), (workspace, input) => workspace.read(input.files)),
  reread: route(z.object({ known: z.record(file, base) }), (workspace, input) =>
    workspace.reread(input.known),
  ),
  save: route(z.object({ file, document: jsonObject, base }), (workspace, input) =>
    workspace.save(input.file, input.document, input.base),
  ),
  create: route(z.object({ document: jsonObject, after: file.optional() }), (workspace, input) =>
    workspace.create(input.document, input.after),
  ),
  move: route(z.object({ file, name: z.string() }), async (workspace, input) => ({
    file: await workspace.move(input.file, input.name),
  })),
  remove: route(z.object({ file, base }), async (workspace, input) => ({
    ticket: await workspace.remove(input.file, input.base),
  })),
  restore: route(z.object({ ticket: z.uuid() }), async (workspace, input) => ({
    file: await workspace.restore(input.ticket),
  })),
  arrange: route(arrangement, (workspace, input) => workspace.arrange(input)),
  drafts: route(nothing, (workspace) => workspace.listDrafts()),
  keepDraft: route(draftSchema, (workspace, draft) => workspace.keepDraft(draft).then(() => null)),
  dropDraft: route(z.object({ file }), (workspace, input) =>
    workspace.dropDraft(input.file).then(() => null),
  ),
  preferences: route(z.object({ set: jsonObject.optional() }), (workspace, input) =>
    workspace.preferences(input.set),
  ),
};
