import { basename, dirname } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { percent, plural } from '../../../shared/base/text';
import { FLOW_BAND, type FlowBand } from '../../../shared/directors/flowBand';
import { misfit } from '../../../shared/directors/player';
import {
  COMPARED,
  COMPARISON_PLAYERS,
  MOST_COMPARISON_PLAYERS,
  compareDirector,
  describeChanges,
  showCompared,
  type Compared,
  type DirectorComparison,
  type Estimate,
} from '../../../shared/lab/directorComparison';
import { prepareSimulation } from '../../../shared/lab/prepare';
import { readNumber } from '../../../shared/level/normalise';
import { gameIn } from '../../../shared/core/catalogue';
import type { GameOptions } from '../../games/commandGames';
import { UserError } from '../../disk/errors';
import { wholeNumber } from '../wholeNumber';
import type { LoadedDirector } from './directorFiles';
import { filesUnder, onThreads, refusing, reportNotes } from '../lab/labRun';
import { print, printJson, tableLines, warn } from '../output';
import { campaignFolder } from '../lab/simulate';

export interface ComparisonOptions extends GameOptions {
  readonly campaign?: string;
  readonly players?: number;
  readonly band?: Pick<FlowBand, 'low' | 'high'>;
  readonly window?: number;
  readonly seed: number;
  readonly jobs?: number;
  readonly json?: boolean;
}

export function withComparisonOptions(command: Command): Command {
  const { low, high, window } = FLOW_BAND;
  const options: [string, string, (text: string) => unknown][] = [
    [
      '--players <n>',
      `bots in each arm (default: ${COMPARISON_PLAYERS})`,
      wholeNumber(2, MOST_COMPARISON_PLAYERS),
    ],
    ['--band <low-high>', `the win rates that count as flow (default: ${low}-${high})`, readBand],
    ['--window <n>', `the attempts that a win rate is taken over (default: ${window})`, wholeNumber(2, 100)],
    ['--jobs <n>', 'threads to use (default: one for each core)', wholeNumber(1, 1024)],
  ];
  for (const [flags, description, parse] of options) {
    command.addOption(
      new Option(flags, `with --campaign: ${description}`).argParser(parse).conflicts(['signals', 'table']),
    );
  }
  return command;
}

function readBand(text: string): ComparisonOptions['band'] {
  const ends = text.split(/[-–:]/).map((end) => readNumber(end, true) ?? NaN);
  const [low, high] = ends;
  if (ends.length === 2 && low <= high && high <= 1) return { low, high };
  throw new InvalidArgumentError('It must be two rates from 0 to 1, the lower first, such as 0.3-0.7.');
}

export async function compareOnCampaign(
  file: string,
  { document, director, warnings }: LoadedDirector,
  given: string,
  options: ComparisonOptions,
  workerScript: string,
): Promise<void> {
  const { players = COMPARISON_PLAYERS, window = FLOW_BAND.window, seed } = options;
  const folder = await campaignFolder(given);
  const { plan, record } = await refusing('', () =>
    prepareSimulation(basename(folder), { ...filesUnder(dirname(folder), options.games.all), players, seed }),
  );
  const problem = misfit(director, gameIn(options.games.all, plan.game));
  if (problem) throw new UserError(`${file}: ${problem}`);
  for (const { message } of warnings) warn(`${file}: ${message}`);
  const band = { ...FLOW_BAND, ...options.band, window };
  const result = await refusing('', () =>
    onThreads(options, workerScript, (lanes) => compareDirector(plan, document, band, lanes)),
  );
  if (options.json) printJson(result);
  else {
    const heading = `${director.name || file} on ${record.name}: ${plural(players, 'bot')} in each arm, ${plural(record.levels.length, 'level')}, seed ${seed}`;
    print([heading, '', ...comparisonLines(result)]);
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
