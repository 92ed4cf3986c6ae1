import { readFile } from 'node:fs/promises';
import { decodeText } from '../../../shared/base/decode';
import type { Game } from '../../../shared/core/game';
import type { Params } from '../../../shared/core/sim';
import { TemplateRefused, withKnobs, type TemplateChange } from '../../../shared/directors/firebaseTemplate';
import { UserError, explained, nullIfMissing } from '../../disk/errors';
import type { OutputFile } from '../../outputs/guard';
import { quoted } from '../output';

/** The template in `file` with the knobs merged in, ready to write. Unless `isNew`, it must be there. */
export async function firebaseFile(
  file: string,
  isNew: boolean,
  ...knobs: [game: Game, values: Params, turned: readonly string[]]
): Promise<{ output: OutputFile; changes: TemplateChange[] }> {
  const bytes = await explained(`${file} cannot be read`, () => readFile(file).catch(nullIfMissing));
  const earlier = bytes?.length ? decodeText(bytes) : undefined;
  if (!earlier && !isNew)
    throw new UserError(
      `There is no template at ${file}. A deploy replaces all of a project's parameters, so first download them: firebase remoteconfig:get -o ${quoted(file)}\nIf the project has none, add --new.`,
    );
  try {
    if (earlier && 'problem' in earlier) throw new TemplateRefused(earlier.problem);
    const { text, changes } = withKnobs(earlier?.text, ...knobs);
    const recognises = (now: Buffer): boolean => bytes?.equals(now) ?? false;
    return { output: [file, text, { what: 'as it was read', byContentAlone: true, recognises }], changes };
  } catch (error) {
    throw error instanceof TemplateRefused
      ? new UserError(`${file} was not written. ${error.message}`)
      : error;
  }
}

export function changeLines(file: string, changes: readonly TemplateChange[]): string[] {
  const shown = (value: string | null): string => value ?? "the level's own";
  return [
    changes.length > 0 ? `Changed in ${file}:` : `No parameter of ${file} changed.`,
    ...changes.map(({ key, from, to }) =>
      from === undefined ? `  ${key}: ${shown(to)} (new)` : `  ${key}: ${shown(to)} (was ${shown(from)})`,
    ),
    'To publish it: firebase deploy --only remoteconfig',
  ];
}
