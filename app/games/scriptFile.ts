import { sameJson } from '../../shared/base/json';
import { GameFault, type GameSource } from '../../shared/userGames/gameFile';
import { describeScript } from '../../shared/userGames/script/describe';
import { describeMistakes, linesOf, meaningOf, readScript } from '../../shared/userGames/script/read';
import { locateInside } from '../disk/paths';
import { readSnapshot } from '../disk/snapshot';
import { readTraits } from './puzzlerFile';
import { numberOf, withPuzzlerVersion } from './versions';

/** Raised when the engine plays any game differently. */
const ENGINE_VERSION = 1;
const LONGEST_BYTE_ORDER_MARK = 3;
const LONGEST_KEY = 200;

/** A PuzzleScript game. It is compiled to data, and nothing of it is run. */
export async function readScriptFile(
  root: string,
  known: GameSource,
  earlier?: GameSource,
): Promise<GameSource> {
  const { id, file } = known;
  const snapshot = await readSnapshot(await locateInside(root, file));
  if (!snapshot || 'problem' in snapshot)
    throw new GameFault(`${file}: ${snapshot?.problem ?? 'It is gone.'}`);
  const [revision, puzzler] = [numberOf(snapshot.revision), await readTraits(root, file)];
  if (earlier?.revision === revision && sameJson(earlier.puzzler, puzzler)) return earlier;

  const { script, program, mistakes, warnings } = readScript(snapshot.text);
  const read = { ...known, revision, puzzler };
  if (!program || mistakes.length > 0) {
    // A mistake may have cost the game an object, so the last good description is the better one.
    const description = earlier?.description ?? (program ? describeScript(program, id) : undefined);
    return { ...read, description, problem: `${file}, ${describeMistakes(mistakes)}` };
  }
  const version = numberOf(`${ENGINE_VERSION}\n${meaningOf(program)}`);
  const lines = linesOf(script.rules);
  const slips = warnings.map((warning) => ({
    key: `${warning.cause} ${lines[warning.line - 1]?.slice(0, LONGEST_KEY)}`,
    message: `${file}, ${describeMistakes([warning])}`,
  }));
  // The slip that was just made comes before those that the designer has lived with.
  const older = new Set(earlier?.slips?.map(({ key }) => key));
  return withPuzzlerVersion({
    slips: slips.toSorted((a, b) => Number(older.has(a.key)) - Number(older.has(b.key))),
    ...{ ...read, version, rulesVersions: [version], description: describeScript(program, id) },
    script: { ...script, mark: [...snapshot.bytes!.subarray(0, LONGEST_BYTE_ORDER_MARK)] },
  });
}
