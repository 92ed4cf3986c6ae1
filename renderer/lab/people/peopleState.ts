import { proxy, transfer, type Remote } from 'comlink';
import { create } from 'zustand';
import { messageOf } from '../../../shared/core/text';
import { DATABASE_FILE } from '../../../shared/lab/files/runFiles';
import type { FileReport, Incoming } from '../../../shared/playtests/people/importResults';
import { knownLevels } from '../../../shared/playtests/people/knownLevels';
import { MAX_RESULTS_BYTES, TOO_LARGE } from '../../../shared/playtests/people/readReturned';
import type { Study } from '../../../shared/playtests/people/study';
import { call } from '../../api/client';
import { allEntries, useWorkspace } from '../../store/workspace';
import { showLabSection } from '../labState';
import { windowFiles } from '../playing';
import { inOwnWorker, readRunFile, replaceRunFile } from '../runFiles';
import { refreshRuns, useRuns, type ListedRun } from '../runs';
import type { PeopleService } from './people.worker';

export const PEOPLE = 'people';
/** In place of a run's id, which has no slash at its end. */
export const NEW_RUN = 'new/';

interface PeopleState {
  readonly chosen?: string;
  readonly game?: string;
  /** Imports that are under way or waiting. */
  readonly importing: number;
  /** Of the last import. */
  readonly reports: readonly FileReport[];
  readonly failure?: string;
}

export const usePeople = create<PeopleState>(() => ({ importing: 0, reports: [] }));
const studies = new WeakMap<ListedRun, Promise<Study>>();
let imports = Promise.resolve();

export async function withPeopleWorker<T>(task: (service: Remote<PeopleService>) => Promise<T>): Promise<T> {
  const worker = new Worker(new URL('./people.worker.ts', import.meta.url), {
    type: 'module',
    name: 'people',
  });
  return (await inOwnWorker(worker, task))!;
}

/** The run on show, which is also the one that files go into. Undefined: a new one. */
export function shownRun(runs: readonly ListedRun[], chosen: string | undefined): ListedRun | undefined {
  const withResults = runs.filter(({ record }) => record?.imported);
  return chosen === NEW_RUN ? undefined : (withResults.find(({ id }) => id === chosen) ?? withResults.at(0));
}

export function loadStudy(run: ListedRun): Promise<Study> {
  if (!studies.has(run)) {
    const study = readRunFile(run.id, DATABASE_FILE).then((bytes) =>
      withPeopleWorker((service) => service.study(transfer(bytes, [bytes.buffer]))),
    );
    studies.set(run, study);
    study.catch(() => studies.delete(run));
  }
  return studies.get(run)!;
}

/** Files that come during an import wait for it. */
export function importFiles(files: readonly File[]): void {
  if (files.length === 0) return;
  showLabSection(PEOPLE);
  usePeople.setState(({ importing, reports }) => ({
    importing: importing + 1,
    reports: importing > 0 ? reports : [],
    failure: undefined,
  }));
  imports = imports
    .then(() => importNow(files))
    .catch((error: unknown) =>
      usePeople.setState({
        failure: `The import did not finish. Earlier imports are intact; import these files again. ${messageOf(error)}`,
      }),
    )
    .then(refreshRuns)
    .finally(() => usePeople.setState(({ importing }) => ({ importing: importing - 1 })));
}

async function importNow(files: readonly File[]): Promise<void> {
  await refreshRuns();
  const into = shownRun(useRuns.getState().runs, usePeople.getState().chosen);
  const { campaigns, game } = useWorkspace.getState();
  const known = await knownLevels(
    await windowFiles(),
    allEntries().map(({ file }) => file),
    campaigns.map(({ folder }) => folder),
  );
  const database = into ? await readRunFile(into.id, DATABASE_FILE) : null;
  const incoming = await Promise.all(files.map(contentOf));
  let [id, revision] = [into?.id, into?.revision];
  const store = async (name: string, file: string, bytes: Uint8Array): Promise<void> => {
    id ??= (await call('createRun', { name: `${name} results` })).run;
    revision = await replaceRunFile(id, file, bytes, revision);
  };
  const options = { known, game, date: new Date().toISOString() };
  const added = await withPeopleWorker((service) =>
    service.import(database, incoming, options, proxy(store)),
  );
  usePeople.setState(({ reports, chosen }) => ({ reports: [...reports, ...added], chosen: id ?? chosen }));
}

async function contentOf(source: File): Promise<Incoming> {
  const file = source.name;
  if (source.size > MAX_RESULTS_BYTES) return { file, problem: TOO_LARGE };
  return source.arrayBuffer().then(
    (buffer) => ({ file, bytes: new Uint8Array(buffer) }),
    () => ({ file, problem: 'It cannot be read. If it is a folder, drop the files in it.' }),
  );
}
