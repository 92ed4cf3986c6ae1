import { sameJson } from '../../shared/base/json';
import { messageOf } from '../../shared/base/text';
import { describeGame } from '../../shared/userGames/description';
import { GameFault, isScriptFile, type GameSource } from '../../shared/userGames/gameFile';
import { exportAsData } from './exportAsData';
import { bundle, readCode, readModules } from './modules';
import { readTraits } from './puzzlerFile';
import { revisionOf, versionsOf, withPuzzlerVersion } from './versions';

/** It runs that game's code, and no other's. */
export async function readGame(root: string, known: GameSource, earlier?: GameSource): Promise<GameSource> {
  const { file } = known;
  let read = known;
  try {
    if (isScriptFile(file)) return await (await import('./scriptFile')).readScriptFile(root, known, earlier);
    if (earlier && (await isSameLoneFile(root, earlier))) return earlier;
    const modules = await readModules(root, file);
    read = { ...known, ...versionsOf(modules), puzzler: await readTraits(root, file) };
    if (earlier && earlier.revision === read.revision && sameJson(earlier.puzzler, read.puzzler))
      return earlier;
    const { code, parts } = await bundle(modules);
    const described = describeGame(await exportAsData(file, code, parts));
    if ('problem' in described) throw new GameFault(`${file}: ${described.problem}`);
    return withPuzzlerVersion({ ...read, code, parts, description: described.description });
  } catch (error) {
    return { ...read, problem: messageOf(error) };
  }
}

/** It spares a parse. A game with imports needs one, as a new file may change what they lead to. */
async function isSameLoneFile(
  root: string,
  { file, parts, revision, puzzler }: GameSource,
): Promise<boolean> {
  return (
    parts?.length === 1 &&
    revision === revisionOf([await readCode(root, file)]) &&
    sameJson(puzzler, await readTraits(root, file))
  );
}
