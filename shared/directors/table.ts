import { clamp } from '../base/numbers';
import type { Params } from '../core/sim';
import { formatCount, listWords, plural } from '../base/text';
import { describeRange, DirectorError, type Director, type Input, type Output } from './director';
import type { DirectorFinding } from './file';
import { DirectorRun, type Clamped, type Row } from './run';

const MAX_TABLE_ROWS = 10_000;
const ROWS_NAMED = 6;

export interface RowFinding extends DirectorFinding {
  /** Indexes from 0. */
  readonly rows: readonly number[];
}

export interface Directed {
  readonly rows: readonly Row[];
  readonly findings: readonly RowFinding[];
}

/** A row as `direct` prints it. */
export function flatRow({ inputs, steps, outputs }: Row): Params {
  return { ...inputs, ...steps, ...outputs };
}

/** A header, then the rows, for a CSV file. `more` has further cells for each row. */
export function rowsAsCells(rows: readonly Row[], more?: readonly Params[]): (string | number)[][] {
  const flat = rows.map((row, i) => ({ ...flatRow(row), ...more?.[i] }));
  return [Object.keys(flat[0]), ...flat.map((row) => Object.values(row).map(tidy))];
}

export function followSignals(run: DirectorRun, signals: readonly Params[]): Directed {
  const rows = signals.map((row, i) => run.next(row, `Row ${i + 1}`));
  return { rows, findings: clampFindings(rows) };
}

/** Every combination of the inputs' `values`, each from a fresh state. The last input changes fastest. */
export function sweep(director: Director, seed?: number): Directed {
  const choices = director.inputs.map((input) => input.values ?? [restingValue(input)]);
  const size = choices.reduce((product, values) => product * values.length, 1);
  if (size > MAX_TABLE_ROWS) {
    throw new DirectorError(
      `The table would have ${formatCount(size)} rows, and may have ${formatCount(MAX_TABLE_ROWS)}. List fewer "values".`,
    );
  }
  const combinations = director.inputs.reduce<Params[]>(
    (partial, { name }, i) =>
      partial.flatMap((row) => choices[i].map((value) => ({ ...row, [name]: value }))),
    [{}],
  );
  const rows = combinations.map((signals, i) =>
    new DirectorRun(director, seed).next(signals, `Row ${i + 1}`),
  );
  return {
    rows,
    findings: [...repeats(director, rows), ...clampFindings(rows), ...constants(director, rows)],
  };
}

/** What an input that is not swept holds. */
function restingValue(input: Input): number {
  return input.default ?? (Number.isFinite(input.min) ? input.min : clamp(0, input.min, input.max));
}

/** Without the noise of binary fractions, so that 0.1 + 0.2 is 0.3. */
export function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

/** A value for reading: an output's word for it, or a few digits. */
export function showValue(value: number, names?: Output['names']): string {
  return names?.[value] ?? String(Number(Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(3)));
}

function groupRows<Key>(keys: readonly (readonly Key[])[]): Map<Key, number[]> {
  const groups = new Map<Key, number[]>();
  keys.forEach((ofRow, row) => {
    for (const key of ofRow) (groups.get(key) ?? groups.set(key, []).get(key)!).push(row);
  });
  return groups;
}

function rowWords(rows: readonly number[]): string {
  const named = rows.slice(0, ROWS_NAMED).map((row) => String(row + 1));
  const more = rows.length > ROWS_NAMED ? [`${formatCount(rows.length - ROWS_NAMED)} more`] : [];
  return `${rows.length === 1 ? 'row' : 'rows'} ${listWords([...named, ...more], 'and')}`;
}

function repeats({ outputs }: Director, rows: readonly Row[]): RowFinding[] {
  const groups = groupRows(rows.map((row) => [Object.values(row.outputs).map(tidy).join()]));
  return [...groups.values()]
    .filter((group) => group.length > 1)
    .map((group) => {
      const settings = outputs.map(
        ({ name, names }) => `${name} ${showValue(rows[group[0]].outputs[name], names)}`,
      );
      return {
        code: 'repeated-settings',
        message: `The settings repeat in ${rowWords(group)}: ${settings.join(', ')}.`,
        rows: group,
      };
    });
}

function clampFindings(rows: readonly Row[]): RowFinding[] {
  return [...groupRows(rows.map((row) => row.clamped.map(({ of }) => of)))].map(([of, group]) => {
    const { kind, value } = rows[group[0]].clamped.find((one) => one.of === of) as Clamped;
    return {
      code: 'out-of-range',
      message: `The ${kind} "${of.name}" must be ${describeRange(of)}, so it was clamped in ${rowWords(group)}. In row ${group[0] + 1} it was ${tidy(value)}.`,
      rows: group,
    };
  });
}

function constants({ outputs }: Director, rows: readonly Row[]): RowFinding[] {
  if (rows.length < 2) return [];
  return outputs
    .filter(({ name }) => rows.every((row) => tidy(row.outputs[name]) === tidy(rows[0].outputs[name])))
    .map(({ name, names }) => ({
      code: 'constant-output',
      message: `The output "${name}" is ${showValue(rows[0].outputs[name], names)} in all ${plural(rows.length, 'row')}.`,
      rows: [],
    }));
}
