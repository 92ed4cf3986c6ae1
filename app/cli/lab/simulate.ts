import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { DEFAULT_SEED } from '../../../shared/check/report';
import { listWords, percent, plural } from '../../../shared/base/text';
import { prepareSimulation } from '../../../shared/lab/prepare';
import type { Run } from '../../../shared/lab/run';
import { DEFAULT_PLAYERS } from '../../../shared/lab/limits';
import { simulate } from '../../../shared/lab/simulate';
import { continues, economy } from '../../../shared/lab/views/economy';
import { difficultyFit, walls } from '../../../shared/lab/views/findings';
import { byProfile, funnel, overview, type LevelFacts } from '../../../shared/lab/views/funnel';
import { CAMPAIGN_FILE } from '../../../shared/level/campaign';
import { UserError } from '../../disk/errors';
import { toWorkspacePath } from '../../disk/paths';
import {
  filesUnder,
  headingOf,
  onThreads,
  refusing,
  reportNotes,
  withLabOptions,
  type LabOptions,
} from './labRun';
import { print, printJson, shortName, tableLines, type Column } from '../output';
import { writeRun } from './runFolder';
import { madeFrom, workspaceFor } from './runPlace';
import { folderToSearch } from '../sources';

export function registerSimulate(program: Command, workerScript: string): void {
  const command = program
    .command('simulate')
    .description('play a whole campaign with bots, and write its tables')
    .argument('<dir>', `the folder that holds ${CAMPAIGN_FILE}`);
  withLabOptions(
    command,
    { players: `${DEFAULT_PLAYERS}, and fewer in real time`, seed: String(DEFAULT_SEED) },
    true,
  ).action(async (given: string, options: LabOptions & { out: string }) => {
    const folder = await campaignFolder(given);
    const { players, seed } = options;
    const workspace = workspaceFor(folder, options.out);
    const run = await refusing('', async () => {
      const prepared = await prepareSimulation(toWorkspacePath(workspace, folder), {
        ...filesUnder(workspace, options.games.all),
        players,
        seed,
      });
      return onThreads(options, workerScript, (lanes) =>
        simulate(prepared, { ...lanes, date: new Date().toISOString() }),
      );
    });
    const files = await writeRun(options.out, madeFrom(workspace, run, options.out), options);
    if (options.json) printJson({ ...simulationJson(run), out: options.out, files });
    else print([...simulationLines(run), '', `Wrote ${listWords(files, 'and')} to ${options.out}.`]);
    process.exitCode = reportNotes(run.record);
  });
}

export async function campaignFolder(given: string): Promise<string> {
  const folder = await folderToSearch(given);
  if (folder !== null && existsSync(join(folder, CAMPAIGN_FILE))) return resolve(folder);
  throw new UserError(
    `${given} is not a campaign. Give the folder that holds the levels and their ${CAMPAIGN_FILE}.`,
  );
}

function simulationJson({ record, tables }: Run): object {
  const { name, game, seed, settings, notes } = record;
  const { correlation, worst } = difficultyFit(tables);
  return {
    name,
    game,
    seed,
    settings,
    ...overview(tables),
    levels: funnel(tables),
    profiles: Object.fromEntries(byProfile(tables, overview).map(({ profile, view }) => [profile, view])),
    economy: economy(tables),
    continues: continues(tables),
    walls: walls(tables).map(({ level, planned, dropOff, usualDropOff }) => ({
      level,
      planned,
      dropOff,
      usualDropOff,
    })),
    fit: { correlation, worst: worst.map(({ level, misfit }) => ({ level, misfit })) },
    notes,
  };
}

const right = (...labels: string[]): Column[] => labels.map((label) => ({ label, align: 'right' as const }));
const share = (value: number | null): string => (value === null ? '' : `${(value * 100).toFixed(1)}%`);
const figure = (value: number | null, digits: number): string => value?.toFixed(digits) ?? '';
const named = ({ level, name }: LevelFacts): string => `${level} ${shortName(name)}`;

function simulationLines(run: Run): string[] {
  const { record, tables } = run;
  const { finished } = overview(tables);
  const rows = funnel(tables).map((row) => [
    String(row.level),
    shortName(row.name),
    row.role,
    ...[row.reach, row.dropOff, row.firstTry].map(share),
    figure(row.attemptsPerClear, 2),
    share(row.nearMissShare),
  ]);
  const columns = [
    ...right('Level'),
    { label: 'Name' },
    { label: 'Role' },
    ...right('Reach', 'Drop-off', 'First try', 'Attempts per clear', 'Near misses'),
  ];
  return [
    headingOf(record, tables.attempts.length),
    '',
    ...tableLines(columns, rows),
    ...economyLines(run),
    '',
    `${share(finished.rate)} of the bots finish (95% interval ${share(finished.low)} to ${share(finished.high)}).`,
    ...findingLines(run),
  ];
}

function economyLines({ tables }: Run): string[] {
  const chapters = economy(tables);
  if (chapters.every(({ earned, spent }) => earned + spent === 0)) return [];
  const rows = chapters.map(({ chapter, earnedPerPlayer, spentPerPlayer, heldPerPlayer }) => [
    shortName(chapter ?? ''),
    ...[earnedPerPlayer, spentPerPlayer, heldPerPlayer].map((value) => figure(value, 0)),
  ]);
  return ['', ...tableLines([{ label: 'Chapter' }, ...right('Earned per bot', 'Spent', 'Held after')], rows)];
}

function findingLines({ tables }: Run): string[] {
  const unplanned = walls(tables).filter(({ planned }) => !planned);
  const places = unplanned.map((wall) => `${named(wall)} (${percent(wall.dropOff ?? 0)} quit)`);
  const lines = [`Unplanned walls: ${listWords(places, 'and') || 'none'}.`];
  const bands = continues(tables);
  if (bands.length > 0) {
    const [wins, runs] = (['wins', 'runs'] as const).map((key) =>
      bands.reduce((sum, band) => sum + band[key], 0),
    );
    lines.push(`${percent(wins / runs)} of ${plural(runs, 'continue')} saved the attempt.`);
  }
  const { correlation, worst } = difficultyFit(tables);
  if (correlation === null) return lines;
  const misfits = worst.length > 0 ? ` Worst fits: ${listWords(worst.map(named), 'and')}.` : '';
  return [
    ...lines,
    `Rank correlation of difficulty score and first-try rate: ${Number(correlation.toFixed(2))} (-1 is a perfect fit).${misfits}`,
  ];
}
