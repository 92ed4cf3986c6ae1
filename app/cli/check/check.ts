import type { Command } from 'commander';
import { campaignFindings, campaignPath } from '../../../shared/campaign/findings';
import { isReadable } from '../../../shared/library/exportLevels';
import { uninspectable } from '../../../shared/check/inspect';
import { solutionOf } from '../../../shared/check/solution';
import { judgementOf, levelsCsv, type LevelRow } from '../../../shared/check/table';
import { findTwins, type TwinPair } from '../../../shared/twins/twins';
import type { CampaignFile } from '../../../shared/api/protocol';
import { finish } from '../../../shared/base/job';
import { nameOf } from '../../../shared/level/envelope';
import type { SkippedPath } from '../../../shared/level/passedOver';
import { artProblems } from '../../../shared/userGames/art';
import type { GameOptions } from '../../games/commandGames';
import { csvOption, reserveCsv } from '../csvFile';
import { EXIT, exitCodeFor } from '../exitCode';
import { findingLines, print, printJson, shortName, tableLines, warn } from '../output';
import { rowJson } from '../rows';
import { findSources } from '../sources';
import { wholeNumber } from '../wholeNumber';
import { loadRowsDeeply } from './deepChecks';
import { problemLines, rateText, statusSummary, targetText } from './summary';

interface CheckOptions extends GameOptions {
  readonly strict?: boolean;
  readonly jobs?: number;
  readonly csv?: string;
  readonly json?: boolean;
}

export function registerCheck(program: Command, workerScript: string): void {
  program
    .command('check')
    .description('run the solver and the design rules; runs no bots')
    .argument('<path...>', 'level files, or folders to search')
    .option('--strict', 'fail unless every level has passed and no campaign has a finding')
    .option('--jobs <n>', 'threads to use (default: one for each core)', wholeNumber(1, 64))
    .addOption(csvOption())
    .option('--json', 'print one JSON document')
    .action(async (paths: string[], options: CheckOptions) => {
      process.exitCode = await check(paths, options, workerScript);
    });
}

async function check(
  paths: readonly string[],
  { strict, jobs, csv, json, games }: CheckOptions,
  workerScript: string,
): Promise<number> {
  const writeCsv = await reserveCsv(csv, 'check');
  const sources = await findSources(paths, games);
  const rows = [
    ...(await loadRowsDeeply(sources.levels, games, workerScript, jobs)),
    ...sources.skipped.map(skippedRow),
  ];
  const campaigns = sources.campaigns.map((campaign) => ({
    file: campaignPath(campaign),
    game: campaign.game,
    name: campaign.name,
    findings: campaignFindings(campaign, rows, twinsIn(campaign, rows)),
  }));
  for (const id of new Set(rows.flatMap(({ game }) => game?.id ?? []))) {
    const source = await games.withArt(id);
    artProblems(source ?? {}).forEach(warn);
    for (const { message } of source?.slips ?? []) warn(message);
  }

  if (json) {
    printJson({
      levels: rows.map((row) => ({
        ...rowJson(row),
        metrics: row.inspection.metrics,
        solution: solutionOf(row),
      })),
      campaigns: campaigns.map((campaign) => ({
        ...campaign,
        findings: campaign.findings.map(({ code, severity, message, files }) => ({
          code,
          severity,
          message,
          files,
        })),
      })),
      passedOver: sources.others,
    });
  } else {
    print([
      ...levelTable(rows),
      ...rows.flatMap(problemLines),
      ...campaigns.flatMap(({ file, findings }) => findingLines(file, findings)),
      '',
      statusSummary(rows),
    ]);
  }
  await writeCsv(() => levelsCsv(rows));

  const ofCampaigns = campaigns.flatMap((campaign) => campaign.findings);
  const fallsShort = ofCampaigns.length > 0 || rows.some((row) => row.status !== 'passed');
  return Math.max(
    exitCodeFor([...rows.flatMap((row) => row.inspection.findings), ...ofCampaigns]),
    strict && fallsShort ? EXIT.findings : EXIT.done,
  );
}

function skippedRow({ file, reason }: SkippedPath): LevelRow {
  const finding = {
    code: 'not-read',
    severity: 'warning',
    title: 'It was not read',
    message: reason,
  } as const;
  return { file, game: null, document: null, inspection: uninspectable([finding]), status: 'skipped' };
}

function twinsIn({ chapters }: CampaignFile, rows: readonly LevelRow[]): TwinPair[] {
  const listed = new Set(chapters.flatMap(({ files }) => files.map((file) => file.normalize())));
  return finish(findTwins(rows.filter(isReadable).filter(({ file }) => listed.has(file.normalize()))));
}

function levelTable(rows: readonly LevelRow[]): string[] {
  const columns = ['File', 'Name', 'Status', 'Summary', 'Bots', 'Target'].map((label) => ({ label }));
  return tableLines(
    columns,
    rows.map((row) => {
      const { file, game, document, inspection, status } = row;
      const result = judgementOf(row)?.result;
      const solver = game && inspection.fingerprint !== null ? game.headline(inspection.metrics) : '';
      return [
        file,
        shortName(nameOf(document ?? row.heading ?? null, file)),
        status,
        solver,
        result ? rateText(result) : '',
        targetText(row),
      ];
    }),
  );
}
