import { join } from 'node:path';
import type { Command } from 'commander';
import { documentFolderOf } from '../../../shared/level/documentFolder';
import { isGameCode } from '../../../shared/userGames/gameFile';
import { createGame } from '../../games/newGame';
import { print, printJson, quoted } from '../output';

export function registerNewGame(program: Command): void {
  program
    .command('new-game')
    .description('write a working game with its art and levels, to change into a game of your own')
    .argument('<name>', 'letters, digits and hyphens, such as crate-push')
    .argument('[dir]', 'the workspace; it is made if need be', '.')
    .option('--from <starter>', 'the starter to copy; a wrong name lists them')
    .option('--json', 'print one JSON document')
    .action(async (name: string, folder: string, { from, json }: { from?: string; json?: boolean }) => {
      const { game, files } = await createGame(folder, name, from);
      if (json) return printJson({ game, folder, files });
      print([
        ...files.map((file) => `Wrote ${join(folder, file)}`),
        '',
        `Check it: levelwright check ${quoted(join(folder, game))}${files.some(isGameCode) ? ' --trust' : ''}`,
        `Open it:  levelwright open ${quoted(folder)}`,
        ...files
          .filter((file) => documentFolderOf(file) === 'experiments')
          .map(
            (file) =>
              `Send its study: levelwright playtest ${quoted(join(folder, game))} --experiment ${quoted(join(folder, file))} --out ${game}.html --trust`,
          ),
      ]);
    });
}
