import { readFile, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { plural } from '../../../shared/base/text';
import { Refusal } from '../../../shared/codecs/codec';
import { campaignPath } from '../../../shared/campaign/findings';
import type { Game } from '../../../shared/core/game';
import { CAMPAIGN_FILE } from '../../../shared/level/campaign';
import { isUserGame, userGame } from '../../../shared/userGames/userGame';
import { convertLevels, type ValidLevel } from '../../codecs/exportAs';
import { removeLeftovers } from '../../codecs/leftovers';
import { UserError } from '../../disk/errors';
import type { ExportJob, ExportOutcome } from '../../exports/exportJob';
import { withArt } from '../../games/art';
import type { CommandGames } from '../../games/commandGames';
import { describedIfShipped } from '../../games/shippedGames';
import { writeOutputs, type OutputFile } from '../../outputs/guard';
import { convertedLevels } from '../../outputs/kinds';
import { loadCampaign } from '../../workspace/campaignFile';
import { inBatches } from '../../workspace/inBatches';
import { readLevelFile } from '../../workspace/levelFile';
import { TRUST_ADVICE } from '../check/summary';
import { EXIT } from '../exitCode';
import { findSources } from '../sources';

/** No rules are run, so a description is enough. Formats that have tilesets draw them from the art. */
function describedGames(games: CommandGames): Promise<Game[]> {
  return Promise.all(
    games.all.map(async (game) => {
      if (!isUserGame(game)) return game;
      const [root, source] = [
        games.homeOf(game.id),
        games.inheritance.sources.find(({ id }) => id === game.id)!,
      ];
      return userGame(await withArt(root, await describedIfShipped(root, source)));
    }),
  );
}

/** Writes the levels in another program's format. They need only be valid: work in progress travels too. */
export async function runExportAs(
  job: ExportJob,
  commandGames: CommandGames,
  beforeWriting?: () => void,
): Promise<ExportOutcome> {
  const { paths, out, as } = job;
  const { levels, campaigns, skipped } = await findSources(paths, commandGames);
  const games = await describedGames(commandGames);
  const refusals = [
    ...skipped.map(({ file, reason }) => ({ file, reason: `It was skipped. ${reason}` })),
    ...campaigns.flatMap((one) => (one.problem ? { file: campaignPath(one), reason: one.problem } : [])),
  ];
  const valid: ValidLevel[] = [];
  const advice = new Set<string>();
  const read = await inBatches(levels, ({ path, file }) => readLevelFile(games, path, file));
  for (const [i, { file }] of levels.entries()) {
    const [game, document] = [games.find(({ id }) => id === read[i]?.game), read[i]?.document];
    const { level, findings = [] } =
      game && document ? game.parse(document) : { ...read[i], level: undefined };
    if (level !== undefined) valid.push({ file, game: game!, document: document! });
    else refusals.push({ file, reason: findings[0]?.message ?? 'It was moved or deleted.' });
    if (findings[0]?.code === 'skipped') advice.add(TRUST_ADVICE);
  }
  if (refusals.length > 0) {
    const lines = [
      'Nothing was exported.',
      ...refusals.map(({ file, reason }) => `  ${file}: ${reason}`),
      ...advice,
    ];
    return { files: [], removed: [], changed: [], warnings: [], refusals, lines, exitCode: EXIT.findings };
  }
  if (valid.length === 0) throw new UserError('There are no levels to export.');

  const { label, count, files, warnings } = await convertLevels(
    as!,
    valid,
    campaigns,
    async ({ folder }) => (await loadCampaign(resolve(folder), CAMPAIGN_FILE)).document,
  ).catch((error: unknown) => {
    throw error instanceof Refusal ? new UserError(`Nothing was exported. ${error.message}`) : error;
  });
  const changed = (
    await inBatches(files, async ({ path, content }) => {
      const [place, bytes] = [join(out, path), Buffer.from(content)];
      const output: OutputFile = [place, bytes, convertedLevels(label, bytes)];
      return (await holds(place, bytes)) ? [] : [{ path, output }];
    })
  ).flat();
  beforeWriting?.();
  await writeOutputs(changed.map(({ output }) => output));
  const { removed, warnings: kept } = await removeLeftovers(job, label, files);
  const place = files.length === 1 ? join(out, files[0].path) : `${plural(files.length, 'file')} in ${out}`;
  return {
    ...{
      files: files.map(({ path }) => path),
      changed: [...changed.map(({ path }) => path), ...removed],
      removed,
    },
    ...{ refusals, warnings: [...warnings, ...kept], exitCode: EXIT.done },
    lines: [
      `Exported ${plural(count, 'level')} to ${place}.`,
      ...(removed.length > 0
        ? [`Removed ${plural(removed.length, 'file')} that the export no longer has.`]
        : []),
    ],
  };
}

async function holds(path: string, bytes: Buffer): Promise<boolean> {
  const stats = await stat(path).catch(() => null);
  return (
    stats !== null && stats.isFile() && stats.size === bytes.length && bytes.equals(await readFile(path))
  );
}
