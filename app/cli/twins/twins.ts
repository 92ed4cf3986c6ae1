import type { Command } from 'commander';
import { findTwins, type TwinCandidate, type TwinPair } from '../../../shared/twins/twins';
import type { Finding } from '../../../shared/core/finding';
import { percent, plural } from '../../../shared/base/text';
import { designOf, planOf } from '../../../shared/level/envelope';
import { unreadable } from '../../../shared/level/read';
import type { Catalogue } from '../../../shared/core/catalogue';
import type { CommandGames, GameOptions } from '../../games/commandGames';
import { readLevelFile } from '../../workspace/levelFile';
import { exitCodeFor } from '../exitCode';
import { findingLines, findingsJson, print, printJson, tableLines } from '../output';
import { ProgressBar } from '../progress';
import { findSources, type Source } from '../sources';

/** A file that holds no valid level, and so cannot be compared. */
interface Skipped {
  readonly file: string;
  readonly findings: readonly Finding[];
}

/** The share of the progress bar that reading the files takes. */
const READING = 0.5;

export function registerTwins(program: Command): void {
  program
    .command('twins')
    .description('find levels that are the same puzzle, or nearly')
    .argument('<path...>', 'level files, or folders to search')
    .option('--json', 'print one JSON document')
    .action(async (paths: string[], { json, games }: GameOptions & { readonly json?: boolean }) => {
      process.exitCode = await twins(paths, games, json);
    });
}

async function twins(paths: readonly string[], games: CommandGames, json?: boolean): Promise<number> {
  const sources = (await findSources(paths, games)).levels;
  const progress = new ProgressBar(sources.length);
  const levels: TwinCandidate[] = [];
  const skipped: Skipped[] = [];
  let pairs: TwinPair[];
  try {
    for (const [done, source] of sources.entries()) {
      progress.show(READING * done);
      const read = await readCandidate(source, games.all);
      if ('findings' in read) skipped.push(read);
      else levels.push(read);
    }
    pairs = search(levels, (share) => progress.show((READING + (1 - READING) * share) * sources.length));
  } finally {
    progress.clear();
  }

  if (json) {
    printJson({
      pairs,
      skipped: skipped.map(({ file, findings }) => ({ file, findings: findingsJson(findings) })),
    });
  } else {
    const blocks = [
      ...pairTable(pairs),
      ...skipped.flatMap(({ file, findings }) => findingLines(file, findings)),
    ];
    print([...blocks, ...(blocks.length > 0 ? [''] : []), summary(pairs, levels, skipped)]);
  }
  return exitCodeFor(skipped.flatMap(({ findings }) => findings));
}

async function readCandidate({ path, file }: Source, games: Catalogue): Promise<TwinCandidate | Skipped> {
  const read = await readLevelFile(games, path, file);
  if (!read)
    return { file, findings: [unreadable('The file was moved or deleted before it could be read.')] };
  const game = games.find(({ id }) => id === read.game);
  if (!game || !read.document) return { file, findings: read.findings };
  const { level, findings } = game.parse(read.document);
  return level === undefined ? { file, findings } : { file, game, document: designOf(read.document) };
}

function search(levels: readonly TwinCandidate[], onProgress: (share: number) => void): TwinPair[] {
  const job = findTwins(levels);
  for (let step = job.next(); ; step = job.next()) {
    if (step.done) return step.value;
    onProgress(step.value.tried / (step.value.total ?? Infinity));
  }
}

function pairTable(pairs: readonly TwinPair[]): string[] {
  if (pairs.length === 0) return [];
  return tableLines(
    [{ label: 'Level' }, { label: 'Twin' }, { label: 'Alike', align: 'right' }, { label: 'Why' }],
    pairs
      .toSorted((one, other) => other.similarity - one.similarity)
      .map(({ a, b, similarity, reason }) => [a, b, percent(similarity), reason]),
  );
}

/** Such as "1 pair of twins among 12 levels. Left out: 3 tutorials." */
function summary(
  pairs: readonly TwinPair[],
  levels: readonly TwinCandidate[],
  skipped: readonly Skipped[],
): string {
  const tutorials = levels.filter(({ document }) => planOf(document).role === 'tutorial').length;
  const found = pairs.length === 0 ? 'No twins' : `${plural(pairs.length, 'pair')} of twins`;
  const leftOut = [
    ...(tutorials > 0 ? [plural(tutorials, 'tutorial')] : []),
    ...(skipped.length > 0 ? [`${plural(skipped.length, 'file')} with no valid level`] : []),
  ];
  const note = leftOut.length > 0 ? ` Left out: ${leftOut.join(', ')}.` : '';
  return `${found} among ${plural(levels.length - tutorials, 'level')}.${note}`;
}
