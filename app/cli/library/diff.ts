import { basename } from 'node:path';
import type { Command } from 'commander';
import { diffLevels, type DiffSide } from '../../../shared/library/diff';
import { isReadable, type ReadableRow } from '../../../shared/library/exportLevels';
import { CAMPAIGN_FILE } from '../../../shared/level/campaign';
import type { CommandGames, GameOptions } from '../../games/commandGames';
import { UserError } from '../../disk/errors';
import { diffLines } from './diffLines';
import { exitCodeFor } from '../exitCode';
import { findingsJson, print, printJson } from '../output';
import { loadRows } from '../rows';
import { findSources, folderToSearch } from '../sources';

export function registerDiff(program: Command): void {
  program
    .command('diff')
    .description('show the changed cells and fields, and the figures before and after')
    .argument('<a>', 'the level file before')
    .argument('<b>', 'the level file after')
    .option('--json', 'print one JSON document')
    .action(async (a: string, b: string, { json, games }: GameOptions & { json?: boolean }) => {
      const [before, after] = [await loadLevel(a, games), await loadLevel(b, games)];
      if (before.game !== after.game) {
        throw new UserError(
          `${before.file} is a ${before.game.id} level and ${after.file} is a ${after.game.id} level. ` +
            'Only levels of one game can be compared.',
        );
      }
      const diff = diffLevels(before, after);
      if (json) printJson({ ...diff, before: sideJson(diff.before), after: sideJson(diff.after) });
      else print(diffLines(before.game, diff));
      // An error that the change has mended is no failure.
      process.exitCode = exitCodeFor(diff.after.findings);
    });
}

async function loadLevel(given: string, games: CommandGames): Promise<ReadableRow> {
  if ((await folderToSearch(given)) !== null) {
    const kind = basename(given).toLowerCase() === CAMPAIGN_FILE ? 'a campaign' : 'a folder';
    throw new UserError(`${given} is ${kind}; diff compares two level files.`);
  }
  const [row] = await loadRows((await findSources([given], games)).levels, games.all);
  if (isReadable(row)) return row;
  throw new UserError(`${row.file} cannot be compared. ${row.inspection.findings[0].message}`);
}

function sideJson(side: DiffSide): object {
  return { ...side, findings: findingsJson(side.findings) };
}
