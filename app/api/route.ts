import type { z } from 'zod';
import { UserError } from '../disk/errors';
import type { Workspace } from '../workspace/workspace';

export class BadRequest extends UserError {}

export type Route<Output = unknown> = (workspace: Workspace, body: unknown) => Promise<Output>;

export function route<Input, Output>(
  schema: z.ZodType<Input>,
  run: (workspace: Workspace, input: Input) => Promise<Output>,
): Route<Output> {
  return (workspace, body) => run(workspace, parseBody(schema, body));
}

export function parseBody<Input>(schema: z.ZodType<Input>, body: unknown): Input {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new BadRequest(`The request's ${path.join('.') || 'body'} is not usable. ${message}.`);
}
