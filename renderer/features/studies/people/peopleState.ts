import { proxy, transfer, type Remote } from 'comlink';
import { create } from 'zustand';
import { messageOf } from '../../../../shared/base/text';
import { DATABASE_FILE } from '../../../../shared/lab/files/runFiles';
import type { ImportedBatch } from '../../../../shared/lab/run';
import type { Choices } from '../../../../shared/studies/people/choices';
import { tablesLast } from '../../../../shared/studies/people/folders';
import { filesOfBatch } from '../../../../shared/studies/people/history';
import type { FileReport, ImportOptions, Incoming } from '../../../../shared/studies/people/importResults';
import { knownLevels } from '../../../../shared/studies/people/knownLevels';
import { MAX_RESULTS_BYTES, TOO_LARGE } from '../../../../shared/studies/people/readReturned';
import type { Study } from '../../../../shared/studies/people/study';
import { call } from '../../../session/api';
import { notify } from '../../../session/notices';
import { allEntries, useWorkspace } from '../../../session/documents/workspace';
import { showLabSection } from '../../lab/labState';
import { windowFiles } from '../../lab/playing';
import { inOwnWorker, readRunFile, replaceRunFile } from '../../lab/runFiles';
import { refreshRuns, removeRun, useRuns, type ListedRun } from '../../lab/runs';
import type { PeopleService, Store } from './people.worker';

export const PEOPLE = 'people';
/** In place of a run's id, which has no slash at its end. */
export const NEW_RUN = 'new/';

const IMPORT_FAILED = 'The import did not finish. Earlier imports are intact; import these files again.';

/** With what it takes to import the file again, once its question is answered. */
export interface ShownReport extends FileReport {
  readonly source: File;
  readonly choices: Choices;
}

interface PeopleState {
  readonly chosen?: string;
  readonly game?: string;
  /** Imports that are under way or waiting. */
  readonly importing: number;
  /** Of the last import. */
  readonly reports: readonly ShownReport[];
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

export function importFiles(files: readonly File[]): void {
  if (files.length === 0) return;
  showLabSection(PEOPLE);
  if (usePeople.getState().importing === 0) usePeople.setState({ reports: [] });
  inTurn(IMPORT_FAILED, () => importNow(files.toSorted(tablesLast), {}));
}

/** Imports the files that asked again, with one more answer. */
export function answer(asking: readonly ShownReport[], choice: Choices, intoNewSet = false): void {
  usePeople.setState(({ reports }) => ({ reports: reports.filter((report) => !asking.includes(report)) }));
  const files = asking.map(({ source }) => source);
  inTurn(IMPORT_FAILED, () => {
    if (intoNewSet) usePeople.setState({ chosen: NEW_RUN });
    return importNow(files, { ...asking[0].choices, ...choice });
  });
}

export function takeImportBack(run: ListedRun, batch: ImportedBatch): void {
  usePeople.setState({ reports: [] });
  inTurn('The import was not taken back.', async () => {
    const [database, options, store] = [
      await readRunFile(run.id, DATABASE_FILE),
      await optionsNow(),
      storeInto(run),
    ];
    const isLeft = await withPeopleWorker((service) =>
      service.takeBack(database, batch.number, options, proxy(store.write)),
    );
    if (!isLeft) return removeRun(run);
    notify(`Took back ${filesOfBatch(batch)}.`, {
      label: 'Undo',
      run: () =>
        inTurn('The import was not brought back.', () =>
          withPeopleWorker((service) => service.restore(database, proxy(store.write))),
        ),
    });
  });
}

/** Changes to the results wait for one another. */
function inTurn(failed: string, change: () => Promise<void>): void {
  usePeople.setState(({ importing }) => ({ importing: importing + 1, failure: undefined }));
  imports = imports
    .then(change)
    .catch((error: unknown) => usePeople.setState({ failure: `${failed} ${messageOf(error)}` }))
    .then(refreshRuns)
    .finally(() => usePeople.setState(({ importing }) => ({ importing: importing - 1 })));
}

async function importNow(files: readonly File[], choices: Choices): Promise<void> {
  await refreshRuns();
  const into = shownRun(useRuns.getState().runs, usePeople.getState().chosen);
  const [options, store] = [{ ...choices, ...(await optionsNow()) }, storeInto(into)];
  const database = into ? await readRunFile(into.id, DATABASE_FILE) : null;
  const incoming = await Promise.all(files.map(contentOf));
  const added = await withPeopleWorker((service) =>
    service.import(database, incoming, options, proxy(store.write)),
  );
  usePeople.setState(({ reports, chosen }) => ({
    reports: [...reports, ...added.map((report, i) => ({ ...report, source: files[i], choices }))],
    chosen: store.id() ?? chosen,
  }));
}

async function optionsNow(): Promise<ImportOptions> {
  const known = await knownLevels(
    await windowFiles(),
    allEntries().map(({ file }) => file),
    useWorkspace.getState().campaigns.map(({ folder }) => folder),
  );
  return { known, date: new Date().toISOString() };
}

/** Writes into that run while nobody else has changed it, or else into a new one. */
function storeInto(run: ListedRun | undefined): { write: Store; id: () => string | undefined } {
  let [id, revision] = [run?.id, run?.revision];
  return {
    id: () => id,
    async write(name, file, bytes) {
      id ??= (await call('createRun', { name: `${name} results` })).run;
      revision = await replaceRunFile(id, file, bytes, revision);
    },
  };
}

async function contentOf(source: File): Promise<Incoming> {
  const file = source.name;
  if (source.size > MAX_RESULTS_BYTES) return { file, problem: TOO_LARGE };
  return source.arrayBuffer().then(
    (buffer) => ({ file, bytes: new Uint8Array(buffer) }),
    () => ({ file, problem: 'It cannot be read.' }),
  );
}
