import { readFile } from 'node:fs/promises';
import { InvalidArgumentError, type Command } from 'commander';
import { DEFAULT_SEED } from '../../../shared/check/report';
import { CsvError, readCsvBytes } from '../../../shared/csv/csvTable';
import { formatCount } from '../../../shared/base/text';
import {
  columnsNamedBy,
  compareTable,
  type CompareRequest,
  type TableComparison,
} from '../../../shared/lab/compare';
import { imbalanceOf, showChange, shownAs, showP, showValue, verdictOf } from '../../../shared/stats/verdict';
import { UserError, explained } from '../../disk/errors';
import { wholeNumber } from '../wholeNumber';
import { print, printJson, tableLines, warn } from '../output';

type Shares = NonNullable<CompareRequest['shares']>;

interface CompareOptions extends Pick<CompareRequest, 'group' | 'control' | 'seed'> {
  readonly metric: readonly string[];
  readonly share?: Shares;
  readonly json?: boolean;
}

export function registerCompare(program: Command): void {
  program
    .command('compare')
    .description('compare the groups of a CSV table that has a row for each player')
    .argument('<file>', 'the table')
    .requiredOption('--group <column>', "the column that names each player's group")
    .requiredOption('--control <value>', 'the group that the others are compared with')
    .requiredOption('--metric <spec...>', 'a column, or A/B for a ratio of sums; may be repeated')
    .option(
      '--share <value=share...>',
      'the planned share of every group, such as A=90 B=10 (default: equal)',
      collectShare,
    )
    .option(
      '--seed <n>',
      'for the resampling of ratios',
      wholeNumber(0, Number.MAX_SAFE_INTEGER),
      DEFAULT_SEED,
    )
    .option('--json', 'print one JSON document')
    .action(async (file: string, { metric, share, json, ...rest }: CompareOptions) => {
      const result = await compareFile(file, { ...rest, metrics: metric, shares: share });
      for (const note of result.notes) warn(`${file}: ${note}`);
      if (json) printJson(comparisonJson(result));
      else print(comparisonLines(result));
    });
}

function collectShare(text: string, earlier: Shares = []): Shares {
  const [, group, share] = /^(.+)=(\d*\.?\d+)%?$/.exec(text) ?? [];
  if (!(Number(share) > 0))
    throw new InvalidArgumentError('It must be a group and a share above 0, such as control=90.');
  return [...earlier, [group, Number(share)]];
}

async function compareFile(file: string, request: CompareRequest): Promise<TableComparison> {
  const bytes = await explained(`${file} cannot be read`, () => readFile(file));
  try {
    return compareTable(readCsvBytes(bytes, columnsNamedBy(request)), request);
  } catch (error) {
    throw error instanceof CsvError ? new UserError(`${file}: ${error.message}`) : error;
  }
}

function comparisonJson({ groups, srm, contrasts }: TableComparison): object {
  const untested = { control: null, treatment: null, difference: null, low: null, high: null, p: null };
  return {
    groups: Object.fromEntries(groups.map(({ name, count }) => [name, count])),
    srm,
    metrics: contrasts.map((contrast) => {
      const { metric, arm, kind, test, holm, outcome } = contrast;
      const verdict = verdictOf(contrast, groups[0].name);
      return { metric, arm, ...(test ?? untested), pHolm: test && holm, kind, outcome, verdict };
    }),
  };
}

function comparisonLines(result: TableComparison): string[] {
  const { groups, srm, contrasts } = result;
  const figures = [
    'Control',
    'Treatment',
    'Difference',
    '95% interval',
    'p',
    ...(contrasts.length > 1 ? ['Holm p'] : []),
  ];
  const rows = contrasts.map((contrast) => {
    const { metric, arm, test, holm } = contrast;
    const kind = shownAs(contrast);
    if (!test) return [metric, arm];
    const [difference, low, high] = [test.difference, test.low, test.high].map((value) =>
      showChange(value, kind),
    );
    const values = [showValue(test.control, kind), showValue(test.treatment, kind)];
    return [metric, arm, ...values, difference, `${low} to ${high}`, showP(test.p), showP(holm)].slice(
      0,
      2 + figures.length,
    );
  });
  const sizes = groups.map(({ name, count }) => `${name} ${formatCount(count)}`).join(', ');
  const imbalance = imbalanceOf(result);
  return [
    `Players: ${sizes}. Sample-ratio p: ${showP(srm.p)}.`,
    '',
    ...tableLines(
      [
        { label: 'Metric' },
        { label: 'Arm' },
        ...figures.map((label) => ({ label, align: 'right' as const })),
      ],
      rows,
    ),
    '',
    ...(imbalance
      ? [imbalance, 'If the groups were not meant to be equal, give their planned shares with --share.']
      : contrasts.map((contrast) => verdictOf(contrast, groups[0].name))),
  ];
}
