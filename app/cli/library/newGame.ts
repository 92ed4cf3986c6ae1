import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { capitalise } from '../../../shared/base/text';
import { CAMPAIGN_FILE, writeCampaign } from '../../../shared/level/campaign';
import { newLevel } from '../../../shared/level/envelope';
import { FORMAT } from '../../../shared/level/format';
import { writeLevel } from '../../../shared/level/write';
import { describeGame } from '../../../shared/userGames/description';
import { GAMES_FOLDER, gameIdOf } from '../../../shared/userGames/gameFile';
import publicTypes from '../../../shared/userGames/public.d.ts?raw';
import { userGame } from '../../../shared/userGames/userGame';
import { exportAsData } from '../../games/exportAsData';
import { findGameFiles, isBuiltIn } from '../../games/gameFiles';
import starter from '../../games/starter.ts?raw';
import { stripTypes } from '../../games/stripTypes';
import { writeOutputs, type Output } from '../../outputs/guard';
import { UserError } from '../../disk/errors';
import { isSkipped } from '../../disk/paths';
import { print, printJson, quoted } from '../output';

const FIRST_LEVEL = 'first.json';
const TYPES_FILE = `${GAMES_FOLDER}/levelwright.d.ts`;
const CONFIG_FILE = `${GAMES_FOLDER}/tsconfig.json`;
/** It lets a code editor check a game file, with nothing installed in the workspace. */
const CONFIG = {
  compilerOptions: {
    ...{ strict: true, noEmit: true, target: 'es2023', lib: ['es2023'], types: [], module: 'preserve' },
    paths: { levelwright: ['./levelwright.d.ts'] },
  },
};

const TYPES: Output = {
  what: "Levelwright's types",
  recognises: (bytes) => bytes.toString().startsWith('// The types of a Levelwright game file.'),
  byContentAlone: true,
};
const NEW_FILE: Output = { what: 'a new file', recognises: () => false, byContentAlone: true };

export function registerNewGame(program: Command): void {
  program
    .command('new-game')
    .description('write a working game file with a level, to change into a game of your own')
    .argument('<name>', 'letters, digits and hyphens, such as crate-push')
    .argument('[dir]', 'the workspace; it is made if need be', '.')
    .option('--json', 'print one JSON document')
    .action(async (name: string, folder: string, { json }: { json?: boolean }) => {
      const id = idFor(name);
      const files = await writeGame(id, folder);
      if (json) return printJson({ game: id, folder, files });
      print([
        ...files.map((file) => `Wrote ${join(folder, file)}`),
        '',
        `Check it: levelwright check ${quoted(join(folder, id))} --trust`,
        `Open it:  levelwright open ${quoted(folder)}`,
      ]);
    });
}

function idFor(name: string): string {
  const id = gameIdOf(`${GAMES_FOLDER}/${name.trim().replace(/\s+/g, '-')}.ts`);
  if (id === null) throw new UserError(`"${name}" cannot name a game. Use letters, digits and hyphens.`);
  if (isBuiltIn(id) || isSkipped(id)) throw new UserError(`The name "${id}" is taken. Choose another.`);
  return id;
}

async function writeGame(id: string, folder: string): Promise<string[]> {
  const isThere = (path: string): Promise<boolean> =>
    stat(join(folder, path)).then(
      () => true,
      () => false,
    );
  const own = await starterFiles(id);
  const taken = (await findGameFiles(folder)).get(id)?.[0] ?? ((await isThere(id)) ? id : undefined);
  if (taken)
    throw new UserError(
      `${join(folder, taken)} is there already, so nothing was written. Choose another name.`,
    );
  const files = {
    ...own,
    [TYPES_FILE]: publicTypes,
    ...(!(await isThere(CONFIG_FILE)) && { [CONFIG_FILE]: `${JSON.stringify(CONFIG, null, 2)}\n` }),
  };
  await writeOutputs(
    Object.entries(files).map(([file, text]) => [
      join(folder, file),
      text,
      file === TYPES_FILE ? TYPES : NEW_FILE,
    ]),
  );
  return Object.keys(files);
}

async function starterFiles(id: string): Promise<Record<string, string>> {
  const file = `${GAMES_FOLDER}/${id}.ts`;
  const title = capitalise(id.replace(/[-_]/g, ' '));
  const text = starter.replace(/title: '.*'/, `title: '${title}'`);
  const described = describeGame(await exportAsData(file, await stripTypes(file, text)));
  const game = userGame({ id, file, version: 0, trusted: true, ...described });
  const chapters = [{ name: 'Chapter 1', levels: [FIRST_LEVEL] }];
  return {
    [file]: text,
    [`${id}/${FIRST_LEVEL}`]: writeLevel(game, newLevel(game, 'First')),
    [`${id}/${CAMPAIGN_FILE}`]: writeCampaign({ format: FORMAT, game: id, name: title, chapters }),
  };
}
