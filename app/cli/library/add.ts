import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { listWords, plural } from '../../../shared/base/text';
import { Refusal } from '../../../shared/codecs/codec';
import { Pieces } from '../../../shared/core/pieces';
import { BUILT_IN_GAMES } from '../../../shared/games/registry';
import { userGame } from '../../../shared/userGames/userGame';
import { commitAddition, planAddition, type Addition } from '../../codecs/addLevels';
import { NeedsTrust } from '../../codecs/destination';
import { openFromDisk } from '../../codecs/diskShelf';
import { answersFile } from '../../codecs/tileAnswers';
import { UserError } from '../../disk/errors';
import { realLocation, workspaceRoot } from '../../disk/paths';
import { isBuiltIn, readGames } from '../../games/gameFiles';
import { describedIfShipped } from '../../games/shippedGames';
import { print, printJson, quoted, warn } from '../output';

interface AddOptions {
  readonly to: string;
  readonly game?: string;
  readonly trust?: boolean;
  readonly json?: boolean;
}

const MOST_LISTED = 100;

export function registerAdd(program: Command): void {
  program
    .command('add')
    .description(
      'add levels from other programs as a chapter; adds all of them or none, and overwrites nothing',
    )
    .argument('<file...>', 'Sokoban packs, Tiled maps, LDtk projects, spreadsheets, or a PuzzleScript game')
    .requiredOption('--to <workspace>', 'the workspace; it is made if need be')
    .option('--game <id>', 'the game that they are for, or a starter to bring in')
    .option('--trust', "run the code in the workspace's games folder")
    .option('--json', 'print one JSON document')
    .action((paths: string[], options: AddOptions) =>
      add(paths, options).catch((error: unknown) => {
        if (!(error instanceof Refusal || error instanceof UserError)) throw error;
        const advice =
          error instanceof NeedsTrust
            ? ' If you trust whoever wrote that file, add --trust. For another game, add --game.'
            : '';
        throw new UserError(`Nothing was added. ${error.message}${advice}`);
      }),
    );
}

async function add(
  paths: readonly string[],
  { to, game: asked, trust = false, json }: AddOptions,
): Promise<void> {
  if (to === '') throw new UserError('--to is empty; it must name a folder.');
  const root = existsSync(to) ? await workspaceRoot(to) : await realLocation(resolve(to));
  const files = openFromDisk(paths);
  const own = (await readGames(root, trust)).filter(({ id }) => !isBuiltIn(id));
  const described = await Promise.all(own.map((source) => describedIfShipped(root, source)));
  const games = [...BUILT_IN_GAMES, ...described.map((source) => userGame(source))];
  const addition = await planAddition({ root, games, files, asked });
  refuseIfUnsettled(addition, to);
  const { game, warnings, install } = addition;
  const added = await commitAddition(root, addition);
  if (json) return printJson({ game: game.id, files: added, warnings });
  warnings.forEach(warn);
  print([
    ...(install ? [`Added the game ${game.title} to ${join(to, 'games')}.`] : []),
    `Added ${plural(added.length, 'level')} to ${game.title}.`,
    `Next: levelwright open ${quoted(to)}`,
  ]);
}

function refuseIfUnsettled({ game, rivals = [], tiles, problem }: Addition, to: string): void {
  if (problem !== undefined && rivals.length === 0) throw new UserError(problem);
  const unmatched = tiles.filter(({ isMatched }) => !isMatched);
  const ids = [game, ...rivals].map(({ id }) => id);
  if (unmatched.length === 0 && rivals.length === 0) return;
  if (unmatched.length === 0)
    throw new UserError(`The levels fit ${listWords(ids, 'and')} alike. Say which with --game.`);
  const pieces = new Pieces(game);
  const names = pieces.all.map((piece) => pieces.nameOf(piece));
  const lines = unmatched.slice(0, MOST_LISTED).map(({ tile: { key, label = key }, count }) => {
    const name = JSON.stringify(key);
    return `  ${name}${[key, name].includes(label) ? '' : `: ${label}`}, used ${plural(count, 'time')}`;
  });
  throw new UserError(
    [
      `${rivals.length > 0 ? 'No game has a' : `${game.title} has no`} piece for ${plural(unmatched.length, 'tile')}:`,
      ...lines,
      ...(unmatched.length > lines.length ? [`  and ${unmatched.length - lines.length} more`] : []),
      `Drop the files on the editor, which asks what each is. Or answer in ${join(to, answersFile(game.id))},`,
      `such as { ${JSON.stringify(unmatched[0].tile.key)}: ${JSON.stringify(names[0] ?? null)} }, with null for a tile to leave out.`,
      `The pieces of ${game.title} are ${listWords(names, 'and')}. For another game, add --game.`,
    ].join('\n'),
  );
}
