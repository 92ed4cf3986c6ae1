import { uniqWith } from 'es-toolkit';
import { sameJson, type JsonObject } from '../../shared/base/json';
import { describeIssues, z } from '../../shared/base/validation';
import { normalise } from '../../shared/level/normalise';
import { parseObject } from '../../shared/level/parseJson';
import { patchJson } from '../../shared/level/patch';
import { shapeOf } from '../../shared/level/shape';
import { GameFault } from '../../shared/userGames/gameFile';
import {
  MOST_PATIENCE,
  puzzlerFileOf,
  type FittedTraits,
  type Traits,
} from '../../shared/userGames/puzzler/traits';
import { writeAtomically } from '../disk/atomicWrite';
import { explained } from '../disk/errors';
import { locateInside } from '../disk/paths';
import { patchedBytes, readSnapshot, type Snapshot } from '../disk/snapshot';

function between(min: number, max: number): z.ZodNumber {
  const error = `a number from ${min} to ${max}`;
  return z.number({ error }).min(min, { error }).max(max, { error });
}

export const traitsSchema = z.object(
  { skill: between(0, 1), patience: between(1, MOST_PATIENCE) },
  { error: 'a skill and a patience in { }' },
);

const fileSchema = z.object({
  format: z.literal(1, { error: '1; a higher number needs a newer version of Levelwright' }).optional(),
  ...traitsSchema.shape,
  history: z.array(traitsSchema, { error: 'a list in [ ]' }).default([]),
});

/** Throws `GameFault`. */
function readFile(file: string, snapshot: Snapshot): FittedTraits & { readonly document: JsonObject } {
  const parsed = 'problem' in snapshot ? snapshot : parseObject(snapshot.text);
  if ('problem' in parsed) throw new GameFault(`${file}: ${parsed.problem}`);
  const document = normalise(parsed.value, shapeOf(fileSchema));
  const { data, error } = fileSchema.safeParse(document);
  if (error) throw new GameFault(`${file}: ${describeIssues(document, error.issues)[0].message}`);
  return { document, traits: { skill: data.skill, patience: data.patience }, history: data.history };
}

/** Undefined if the game has no such file. Throws `GameFault`. */
export async function readTraits(root: string, gameFile: string): Promise<FittedTraits | undefined> {
  const file = puzzlerFileOf(gameFile);
  const snapshot = await readSnapshot(await locateInside(root, file));
  if (!snapshot) return undefined;
  const { traits, history } = readFile(file, snapshot);
  return { traits, history };
}

/** Returns the file's workspace path. */
export async function keepTraits(
  root: string,
  gameFile: string,
  { skill, patience }: Traits,
): Promise<string> {
  const file = puzzlerFileOf(gameFile);
  await explained(`${file} cannot be written`, async () => {
    const path = await locateInside(root, file);
    const snapshot = await readSnapshot(path);
    const before = snapshot && readFile(file, snapshot);
    const all = [...(before ? [...before.history, before.traits] : []), { skill, patience }];
    const history = uniqWith(all, sameJson).map((traits) => ({ ...traits }));
    const document = { ...(before?.document ?? { format: 1 }), skill, patience, history };
    await writeAtomically(
      path,
      patchedBytes(snapshot, (text) => patchJson(text, document, { shape: shapeOf(fileSchema) })),
    );
  });
  return file;
}
