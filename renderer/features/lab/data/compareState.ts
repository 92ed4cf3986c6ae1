import type { Remote } from 'comlink';
import { DEFAULT_SEED } from '../../../../shared/check/report';
import { messageOf } from '../../../../shared/base/text';
import type { CompareRequest, TableComparison, TableOutline } from '../../../../shared/lab/compare';
import type { DataService } from './data.worker';
import { dataWorker } from './dataWorker';
import { Newest } from '../../../session/newest';
import { perSession, sessionStore, storeHook, type Session } from '../../../session/session';

const MOST_BYTES = 200_000_000;
const GROUP_NAMES = /group|arm\b|variant|cohort|bucket|version|treatment|test/i;
const CONTROL_NAMES = /^(control|baseline|as designed|a|0|off|old)$/i;

export type Choices = Omit<CompareRequest, 'seed'>;

export interface OpenTable {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly outline: TableOutline;
  readonly choices: Choices;
}

interface CompareState {
  readonly table?: OpenTable;
  readonly result?: TableComparison;
  readonly problem?: string;
  readonly busy: boolean;
}

const compareStore = sessionStore<CompareState>(() => ({ busy: false }));
export const useCompare = storeHook(compareStore);

const worker = perSession((session) => dataWorker(session.closed));
const tasks = perSession(() => new Newest());

/** A file that cannot be used leaves the open one, and its results, as they are. */
export async function openTable(session: Session, file: File): Promise<void> {
  const table = await inWorker(session, file.name, async (service): Promise<OpenTable> => {
    if (file.size > MOST_BYTES)
      throw new Error(`It is over ${MOST_BYTES / 1e6} MB. Keep only the columns that you need.`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const outline = await service.outline(bytes);
    return {
      name: file.name,
      bytes,
      outline,
      choices: firstChoices(outline, compareStore(session).getState().table?.choices),
    };
  });
  if (!table) return;
  compareStore(session).setState({ table, result: undefined });
  await choose(session, {});
}

export async function choose(session: Session, change: Partial<Choices>): Promise<void> {
  const open = compareStore(session).getState().table!;
  const choices = { ...open.choices, ...change };
  compareStore(session).setState({ table: { ...open, choices } });
  const result = await inWorker(session, open.name, async (service) =>
    choices.metrics.length === 0
      ? undefined
      : service.compare(open.bytes, { ...choices, seed: DEFAULT_SEED }),
  );
  if (compareStore(session).getState().table?.choices === choices) compareStore(session).setState({ result });
}

/** What goes with a column of groups when it is first chosen. */
export function groupChoices({ groupings }: TableOutline, group: string): Omit<Choices, 'metrics'> {
  const { values } = groupings.find(({ column }) => column === group)!;
  return { group, control: values.find((name) => CONTROL_NAMES.test(name)) ?? values[0], shares: undefined };
}

/** A newer export of the same table keeps the choices made for the last. */
function firstChoices(outline: TableOutline, last?: Choices): Choices {
  const { groupings, measures } = outline;
  const same = groupings.find(
    ({ column, values }) => column === last?.group && values.includes(last.control),
  );
  const isKnown = (spec: string): boolean =>
    measures.includes(spec) || spec.split('/').every((part) => measures.includes(part));
  if (
    same &&
    last?.metrics.every(isKnown) &&
    (last.shares?.length ?? same.values.length) === same.values.length
  )
    return last;
  const { column } =
    groupings.find((one) => GROUP_NAMES.test(one.column)) ??
    groupings.find((one) => !measures.includes(one.column)) ??
    groupings[0];
  return { ...groupChoices(outline, column), metrics: [] };
}

/** New work ends the old. Undefined if it failed or was ended. */
async function inWorker<T>(
  session: Session,
  file: string,
  work: (service: Remote<DataService>) => Promise<T>,
): Promise<T | undefined> {
  const signal = tasks(session).next();
  if (compareStore(session).getState().busy) void worker(session).stop();
  compareStore(session).setState({ busy: true, problem: undefined });
  try {
    return await worker(session).call(work);
  } catch (error) {
    if (!signal.aborted) compareStore(session).setState({ problem: `${file}: ${messageOf(error)}` });
    return undefined;
  } finally {
    if (!signal.aborted) compareStore(session).setState({ busy: false });
  }
}
