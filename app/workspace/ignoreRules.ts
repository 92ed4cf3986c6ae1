import { dirname, join } from 'node:path';
import ignore, { type Ignore } from 'ignore';
import { UserError } from '../disk/errors';
import { toWorkspacePath } from '../disk/paths';
import { readSnapshot } from '../disk/snapshot';

export const IGNORE_FILE = '.levelwrightignore';

/** The ignore files that apply in a folder, outermost first. */
export type IgnoreRules = readonly { readonly folder: string; readonly patterns: Ignore }[];

export async function withRulesIn(folder: string, above: IgnoreRules): Promise<IgnoreRules> {
  const path = join(folder, IGNORE_FILE);
  const snapshot = await readSnapshot(path);
  if (!snapshot) return above;
  if ('problem' in snapshot) throw new UserError(`${path}: ${snapshot.problem}`);
  return [
    ...above,
    { folder, patterns: ignore({ allowRelativePaths: true }).add(snapshot.text.normalize()) },
  ];
}

/** From the folders above. A file that ignores `folder` itself is left out, as that folder was asked for. */
export async function rulesAbove(folder: string): Promise<IgnoreRules> {
  const parent = dirname(folder);
  if (parent === folder) return [];
  const outer = await rulesAbove(parent);
  const rules = await withRulesIn(parent, outer).catch(() => outer);
  return rules.filter((rule) => !isIgnored([rule], folder, true));
}

/** As in git, the innermost file that has a matching pattern decides. */
export function isIgnored(rules: IgnoreRules, path: string, isFolder: boolean): boolean {
  for (const { folder, patterns } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(
      toWorkspacePath(folder, path).normalize() + (isFolder ? '/' : ''),
    );
    if (ignored || unignored) return ignored;
  }
  return false;
}
