import { resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { listWords, percent, plural } from '../../../shared/base/text';
import { FLOW_BAND, type FlowBand } from '../../../shared/directors/flowBand';
import {
  COMPARED,
  MOST_COMPARISON_PLAYERS,
  comparisonOf,
  describeChanges,
  showCompared,
  type Compared,
  type DirectorComparison,
  type Estimate,
} from '../../../shared/lab/directorComparison';
import { COMPARISON_PLAYERS, prepareComparison } from '../../../shared/lab/prepare';
import { simulate } from '../../../shared/lab/simulate';
import { readNumber } from '../../../shared/level/normalise';
import { UserError } from '../../disk/errors';
import { toWorkspacePath } from '../../disk/paths';
import { wholeNumber } from '../wholeNumber';
import type { LoadedDirector } from './directorFiles';
import { filesUnder, onThreads, refusing, reportNotes, type LabOptions } from '../lab/labRun';
import { writeRun } from '../lab/runFolder';
import { madeFrom, workspaceFor } from '../lab/runPlace';
import { print, printJson, tableLines, warn } from '../output';
import { campaignFolder } from '../lab/simulate';

export interface ComparisonOptions extends LabOptions {
  readonly campaign?: string;
  readonly band?: Pick<FlowBand, 'low' | 'high'>;
  readonly window?: number;
  readonly seed: number;
}

export function withComparisonOptions(command: Command): Command {
  const { low, high, window } = FLOW_BAND;
  const options: [string, string, (text: string) => unknown][] = [
    [
      '--players <n>',
      `bots in each arm (default: ${COMPARISON_PLAYERS}, and fewer in real time)`,
      wholeNumber(2, MOST_COMPARISON_PLAYERS),
    ],
    ['--band <low-high>', `the win rates that count as flow (default: ${low}-${high})`, readBand],
    [
      '--window <n>',
      `the attempts that a win rate is taken over (default: ${window}, or the number of levels if less)`,
      wholeNumber(2, 100),
    ],
    ['--out <dir>', "keep the run's tables in this folder", String],
  ];
  for (const [flags, description, parse] of options) {
    command.addOption(
      new Option(flags, `with --campaign: ${description}`).argParser(parse).conflicts(['signals', 'table']),
    );
  }
  return command.addOption(
    new Option('--xlsx', 'with --out: also write an Excel workbook there').conflicts(['signals', 'table']),
  );
}

function readBand(text: string): ComparisonOptions['band'] {
  const ends = text.split(/[-–:]/).map((end) => readNumber(end, true) ?? NaN);
  const [low, high] = ends;
  if (ends.length === 2 && low <= high && high <= 1) return { low, high };
  throw new InvalidArgumentError('It must be two rates from 0 to 1, the lower first, such as 0.3-0.7.');
}

export async function compareOnCampaign(
  file: string,
  { params, warnings }: LoadedDirector,
  given: string,
  options: ComparisonOptions,
  workerScript: string,
): Promise<void> {
  const { players, window, seed, out } = options;
  if (options.xlsx && out === undefined) throw new UserError('--xlsx needs --out, the folder to write to.');
  const folder = await campaignFolder(given);
  const workspace = workspaceFor(folder, out);
  const setup = {
    file: toWorkspacePath(workspace, resolve(file)),
    params,
    band: { ...options.band, window },
  };
  const run = await refusing('', async () => {
    const prepared = await prepareComparison(toWorkspacePath(workspace, folder), setup, {
      ...filesUnder(workspace, options.games.all),
      players,
      seed,
    });
    for (const { message } of warnings) warn(`${file}: ${message}`);
    return onThreads(options, workerScript, (lanes) =>
      simulate(prepared, { ...lanes, date: new Date().toISOString() }),
    );
  });
  const files = out === undefined ? undefined : await writeRun(out, madeFrom(workspace, run, out), options);
  const { record } = run;
  const result = comparisonOf(run);
  if (options.json) printJson({ ...result, out, files });
  else {
    const heading = `${record.name}: ${plural(record.players, 'bot')} in each arm, ${plural(record.levels.length, 'level')}, seed ${seed}`;
    const kept = files ? ['', `Wrote ${listWords(files, 'and')} to ${out}.`] : [];
    print([heading, '', ...comparisonLines(result), ...kept]);
  }
  process.exitCode = reportNotes(record);
}

function comparisonLines({ arms, differences, band, verdict }: DirectorComparison): string[] {
  const metrics = Object.keys(COMPARED) as Compared[];
  const spell = (metric: Compared, { value, low, high }: Estimate, isDifference = false): string => {
    const [middle, from, to] = [value, low, high].map((one) => showCompared(metric, one, isDifference));
    return `${middle} (${from} to ${to})`;
  };
  const rows = [
    ...arms.map((arm) => [
      arm.arm,
      ...metrics.map((metric) => spell(metric, arm[metric])),
      describeChanges(arm.changes),
    ]),
    ...['fixed', 'random'].map((other) => [
      `adaptive − ${other}`,
      ...differences
        .filter(({ against }) => against === other)
        .map((one) => spell(one.metric, { ...one, value: one.difference }, true)),
      '',
    ]),
  ];
  const figures = metrics.map((metric) => ({ label: COMPARED[metric].label, align: 'right' as const }));
  return [
    ...tableLines([{ label: 'Arm' }, ...figures, { label: 'Size of changes' }], rows),
    '',
    `The flow band is a win rate of ${percent(band.low)} to ${percent(band.high)} over ${band.window} attempts. Brackets hold 95% intervals.`,
    verdict,
  ];
}
