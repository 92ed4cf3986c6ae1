import { Option, type Command } from 'commander';
import { toCsv } from '../../../shared/csv/writeCsv';
import type { Params } from '../../../shared/core/sim';
import { plural } from '../../../shared/base/text';
import type { Director } from '../../../shared/directors/director';
import { knobMisfit } from '../../../shared/directors/player';
import { configText, knobConfig, tableConfig } from '../../../shared/directors/remoteConfig';
import { DEFAULT_SEED, DirectorRun, type Row } from '../../../shared/directors/run';
import { readSavedState } from '../../../shared/directors/savedState';
import { readSignals } from '../../../shared/directors/signals';
import {
  flatRow,
  followSignals,
  rowsAsCells,
  showValue,
  sweep,
  type Directed,
} from '../../../shared/directors/table';
import {
  MOST_TABLE_RUNS,
  TABLE_RUNS,
  measureTable,
  measuredNote,
  ratesAsCells,
  showRate,
  type MeasuredTable,
} from '../../../shared/lab/measuredTable';
import { writeOutputs, type Output, type OutputFile } from '../../outputs/guard';
import { remoteConfig, tableLike } from '../../outputs/kinds';
import { UserError } from '../../disk/errors';
import { wholeNumber } from '../wholeNumber';
import { csvOption } from '../csvFile';
import { compareOnCampaign, withComparisonOptions, type ComparisonOptions } from './directCampaign';
import {
  inFile,
  loadDirector,
  loadLevelForms,
  readIfPresent,
  readSignalsText,
  upgradeFile,
  type LoadedDirector,
} from './directorFiles';
import { onThreads, refusing } from '../lab/labRun';
import { EXIT } from '../exitCode';
import { findingLines, print, printJson, tableLines } from '../output';
import { collectOverride, type Override } from '../overrides';
import { realLocation } from '../sources';

interface DirectOptions extends ComparisonOptions {
  readonly signals?: string;
  readonly table?: boolean;
  readonly measure?: boolean;
  readonly runs?: number;
  readonly preset?: string;
  readonly set?: readonly Override[];
  readonly state?: string;
  readonly level?: string;
  readonly remoteConfig?: string;
  readonly csv?: string;
  readonly strict?: boolean;
  readonly upgrade?: boolean;
}

/** `resume` has read the file as this director's state, and what is written goes on from it. */
const STATE: Output = { what: "a director's state", recognises: () => true, byContentAlone: true };

export function registerDirect(program: Command, workerScript: string): void {
  const forRows = (flags: string, description: string): Option =>
    new Option(flags, description).conflicts('campaign');
  const csv = csvOption().conflicts('campaign');
  csv.description = 'also write the rows to a CSV file';
  const command = program
    .command('direct')
    .description('run a director on signals, print its table, or try it on a campaign')
    .argument('<file>', 'the director')
    .addOption(
      forRows('--signals <file>', 'a CSV file with a row of signals for each attempt').conflicts('table'),
    )
    .addOption(forRows('--table', 'sweep the inputs that list "values"'))
    .addOption(
      forRows('--measure', "with --table and --level: the bots' win rates under each row").conflicts(
        'signals',
      ),
    )
    .addOption(
      forRows('--runs <n>', `with --measure: attempts for each bot and row (default: ${TABLE_RUNS})`)
        .argParser(wholeNumber(2, MOST_TABLE_RUNS))
        .implies({ measure: true })
        .conflicts('signals'),
    )
    .option('--jobs <n>', 'threads for the bots (default: one for each core)', wholeNumber(1, 1024))
    .option('--campaign <dir>', 'compare it with fixed and random difficulty on a campaign')
    .option('--preset <name>', "use one of the director's sets of params")
    .option('--set <param=value>', 'try another value for a param; may be repeated', collectOverride)
    .option('--seed <n>', 'the same seed gives the same results', wholeNumber(0, 2 ** 32 - 1), DEFAULT_SEED)
    .addOption(
      forRows('--state <file>', 'go on from the state in this file, and save it there').conflicts('table'),
    )
    .addOption(forRows('--level <file>', 'also give the knobs that each row sets on this level'))
    .addOption(
      forRows('--remote-config <file>', "write the last row's settings, or the table's, as flat JSON"),
    )
    .addOption(csv)
    .addOption(
      new Option(
        '--upgrade',
        'rewrite a format 1 file in the form that outlasts a sort of its keys',
      ).conflicts(['signals', 'table', 'campaign', 'set', 'preset']),
    )
    .addOption(forRows('--strict', 'exit with 1 if there is any finding'));
  withComparisonOptions(command)
    .option('--json', 'print one JSON document')
    .action(async (file: string, options: DirectOptions) => {
      if (options.upgrade) {
        const upgraded = await upgradeFile(file);
        if (options.json) return printJson({ file, upgraded });
        return print([upgraded ? `Upgraded ${file}.` : `${file} is up to date.`]);
      }
      if (options.signals === undefined && !options.table && options.campaign === undefined) {
        throw new UserError(
          'Say what to run the director on: --signals FILE.csv, --table or --campaign DIR.',
        );
      }
      if (options.measure && options.level === undefined)
        throw new UserError('--measure needs --level FILE, the level that the bots play.');
      const loaded = await loadDirector(file, options.preset, options.set);
      if (options.campaign !== undefined)
        return compareOnCampaign(file, loaded, options.campaign, options, workerScript);
      const findings = await direct(file, loaded, options, workerScript);
      process.exitCode = options.strict && findings > 0 ? EXIT.findings : EXIT.done;
    });
}

/** Returns the number of findings. */
async function direct(
  file: string,
  { director, warnings }: LoadedDirector,
  options: DirectOptions,
  workerScript: string,
): Promise<number> {
  const { signals, state, remoteConfig: configFile, csv, seed } = options;
  if (
    csv !== undefined &&
    signals !== undefined &&
    (await realLocation(csv)) === (await realLocation(signals))
  ) {
    throw new UserError(`--csv would replace the signals in ${signals}. Give it another name.`);
  }
  const forms = options.level === undefined ? undefined : await loadLevelForms(options.level, options.games);
  const problem = forms && knobMisfit(director, forms.game);
  if (problem) throw new UserError(`${file}: ${problem}`);
  const run = await resume(file, director, options);
  const directed =
    signals === undefined ? inFile(file, () => sweep(director, seed)) : await follow(file, run, signals);
  const { rows } = directed;
  const knobsOf = forms && ((row: Row): Params => knobConfig(forms.game, forms.under(row.outputs).knobs));
  const refusals = new Set(rows.flatMap(({ outputs }) => forms?.under(outputs).refusals ?? []));
  const measured =
    forms && options.measure
      ? await refusing(`${file}: `, () =>
          onThreads(options, workerScript, (lanes) =>
            measureTable(
              {
                game: forms.game,
                level: forms.level,
                plan: forms.plan,
                director,
                rows,
                runs: options.runs ?? TABLE_RUNS,
                seed,
              },
              lanes,
            ),
          ),
        )
      : undefined;
  const findings = [
    ...warnings,
    ...[...directed.findings, ...(measured?.findings ?? [])].map(({ code, message }) => ({ code, message })),
    ...[...refusals].map((message) => ({ code: 'knob-refused', message })),
  ];

  const files: OutputFile[] = [];
  if (configFile !== undefined) {
    const last = rows[rows.length - 1];
    const config = options.table ? tableConfig(director, rows, knobsOf) : (knobsOf?.(last) ?? last.outputs);
    files.push([configFile, configText(config), remoteConfig('direct', Object.keys(config))]);
  }
  if (csv !== undefined) {
    const table = toCsv(rowsAsCells(rows, measured && ratesAsCells(measured)));
    files.push([csv, table, tableLike(table, 'a table from direct --csv')]);
  }
  // Last, so that a run that fails can be repeated without counting its rows twice.
  if (state !== undefined) files.push([state, `${JSON.stringify(run.save(), null, 2)}\n`, STATE]);
  await writeOutputs(files);

  if (options.json)
    printJson({
      rows: rows.map(flatRow),
      findings,
      knobs: knobsOf && rows.map(knobsOf),
      measured: measured && { runs: measured.runs, seed, rows: measured.rates },
    });
  else {
    print([
      ...rowLines(director, rows, measured ? rateColumns(measured) : knobColumns(rows, knobsOf)),
      ...(measured ? ['', measuredNote(measured)] : []),
      ...findingLines(
        file,
        findings.map((finding) => ({ ...finding, severity: 'warning' })),
      ),
      '',
      `${plural(rows.length, 'row')}, ${findings.length === 0 ? 'no findings' : plural(findings.length, 'finding')}.`,
    ]);
  }
  return findings.length;
}

async function resume(
  file: string,
  director: Director,
  { state, seed }: DirectOptions,
): Promise<DirectorRun> {
  const text = state === undefined ? null : await readIfPresent(state);
  if (state === undefined || text === null) return new DirectorRun(director, seed);
  const saved = inFile(state, () => readSavedState(text));
  if (saved.director === director.name) return new DirectorRun(director, seed, saved);
  throw new UserError(
    `${state} holds the state of "${saved.director}", but ${file} is called "${director.name}".`,
  );
}

async function follow(file: string, run: DirectorRun, signalsFile: string): Promise<Directed> {
  const text = await readSignalsText(signalsFile);
  const signals = inFile(signalsFile, () => readSignals(text, run.director));
  return inFile(file, () => followSignals(run, signals));
}

type ExtraColumn = Readonly<{ label: string; cells: readonly string[] }>;

function knobColumns(rows: readonly Row[], knobsOf?: (row: Row) => Params): ExtraColumn[] {
  const words = (knobs: Params): string =>
    Object.entries(knobs)
      .map(([name, value]) => `${name} ${value}`)
      .join(', ');
  return knobsOf ? [{ label: 'Knobs', cells: rows.map((row) => words(knobsOf(row))) }] : [];
}

function rateColumns({ profiles, rates }: MeasuredTable): ExtraColumn[] {
  return profiles.map(({ id, label }) => ({
    label: `${label} wins`,
    cells: rates.map((row) => {
      const [rate, interval] = showRate(row[id]);
      return `${rate} (${interval})`;
    }),
  }));
}

/** Inputs and outputs. The steps between them are left to `--json` and `--csv`. */
function rowLines(
  { inputs, outputs }: Director,
  rows: readonly Row[],
  extra: readonly ExtraColumn[],
): string[] {
  const labels = ['Row', ...[...inputs, ...outputs].map(({ name }) => name)];
  return tableLines(
    [
      ...labels.map((label) => ({ label, align: 'right' as const })),
      ...extra.map(({ label }) => ({ label })),
    ],
    rows.map((row, i) => [
      String(i + 1),
      ...inputs.map(({ name }) => showValue(row.inputs[name])),
      ...outputs.map(({ name, names }) => showValue(row.outputs[name], names)),
      ...extra.map(({ cells }) => cells[i]),
    ]),
  );
}
