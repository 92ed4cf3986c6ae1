import { proxy, transfer, type Remote } from 'comlink';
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
import { notify } from '../../../session/notices';
import { allEntries, workspaceStore } from '../../../session/documents/workspace';
import { showLabSection, windowFiles } from '../../lab';
import {
  readRunFile,
  replaceRunFile,
  refreshRuns,
  removeRun,
  runsStore,
  type ListedRun,
} from '../../lab/kit';
import type { PeopleService, Store } from './people.worker';
import { inOwnWorker } from '../../../session/workers/workerPort';
import { perSession, sessionStore, storeHook, type Session } from '../../../session/session';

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

export const peopleStore = sessionStore<PeopleState>(() => ({ importing: 0, reports: [] }));
export const usePeople = storeHook(peopleStore);
const studies = new WeakMap<ListedRun, Promise<Study>>();

interface ImportQueue {
  imports: Promise<void>;
}

const importQueue = perSession((): ImportQueue => ({ imports: Promise.resolve() }));

export function withPeopleWorker<T>(
  signal: AbortSignal,
  task: (service: Remote<PeopleService>) => Promise<T>,
): Promise<T> {
  return inOwnWorker(
    () => new Worker(new URL('./people.worker.ts', import.meta.url), { type: 'module', name: 'people' }),
    'The worker that handles results crashed; they may be too large for the memory.',
    task,
    signal,
  );
}

/** The run on show, which is also the one that files go into. Undefined: a new one. */
export function shownRun(runs: readonly ListedRun[], chosen: string | undefined): ListedRun | undefined {
  const withResults = runs.filter(({ record }) => record?.imported);
  return chosen === NEW_RUN ? undefined : (withResults.find(({ id }) => id === chosen) ?? withResults.at(0));
}

export function loadStudy(session: Session, run: ListedRun): Promise<Study> {
  if (!studies.has(run)) {
    const study = readRunFile(session, run.id, DATABASE_FILE).then((bytes) =>
      withPeopleWorker(session.closed, (service) => service.study(transfer(bytes, [bytes.buffer]))),
    );
    studies.set(run, study);
    study.catch(() => studies.delete(run));
  }
  return studies.get(run)!;
}

export function importFiles(session: Session, files: readonly File[]): void {
  if (files.length === 0) return;
  showLabSection(session, PEOPLE);
  if (peopleStore(session).getState().importing === 0) peopleStore(session).setState({ reports: [] });
  inTurn(session, IMPORT_FAILED, () => importNow(session, files.toSorted(tablesLast), {}));
}

/** Imports the files that asked again, with one more answer. */
export function answer(
  session: Session,
  asking: readonly ShownReport[],
  choice: Choices,
  intoNewSet = false,
): void {
  peopleStore(session).setState(({ reports }) => ({
    reports: reports.filter((report) => !asking.includes(report)),
  }));
  const files = asking.map(({ source }) => source);
  inTurn(session, IMPORT_FAILED, () => {
    if (intoNewSet) peopleStore(session).setState({ chosen: NEW_RUN });
    return importNow(session, files, { ...asking[0].choices, ...choice });
  });
}

export function takeImportBack(session: Session, run: ListedRun, batch: ImportedBatch): void {
  peopleStore(session).setState({ reports: [] });
  inTurn(session, 'The import was not taken back.', async () => {
    const [database, options, store] = [
      await readRunFile(session, run.id, DATABASE_FILE),
      await optionsNow(session),
      storeInto(session, run),
    ];
    const isLeft = await withPeopleWorker(session.closed, (service) =>
      service.takeBack(database, batch.number, options, proxy(store.write)),
    );
    if (!isLeft) return removeRun(session, run);
    notify(session, `Took back ${filesOfBatch(batch)}.`, {
      label: 'Undo',
      run: () =>
        inTurn(session, 'The import was not brought back.', () =>
          withPeopleWorker(session.closed, (service) => service.restore(database, proxy(store.write))),
        ),
    });
  });
}

export function renameResults(session: Session, run: ListedRun, name: string): void {
  inTurn(session, 'The set was not renamed.', async () => {
    const [database, store] = [await readRunFile(session, run.id, DATABASE_FILE), storeInto(session, run)];
    await withPeopleWorker(session.closed, (service) => service.rename(database, name, proxy(store.write)));
  });
}

/** Changes to the results wait for one another. */
function inTurn(session: Session, failed: string, change: () => Promise<void>): void {
  const queue = importQueue(session);
  peopleStore(session).setState(({ importing }) => ({ importing: importing + 1, failure: undefined }));
  queue.imports = queue.imports
    .then(change)
    .catch((error: unknown) => peopleStore(session).setState({ failure: `${failed} ${messageOf(error)}` }))
    .then(() => refreshRuns(session))
    .finally(() => peopleStore(session).setState(({ importing }) => ({ importing: importing - 1 })));
}

async function importNow(session: Session, files: readonly File[], choices: Choices): Promise<void> {
  await refreshRuns(session);
  const into = shownRun(runsStore(session).getState().runs, peopleStore(session).getState().chosen);
  const [options, store] = [{ ...choices, ...(await optionsNow(session)) }, storeInto(session, into)];
  const database = into ? await readRunFile(session, into.id, DATABASE_FILE) : null;
  const incoming = await Promise.all(files.map(contentOf));
  const added = await withPeopleWorker(session.closed, (service) =>
    service.import(database, incoming, options, proxy(store.write)),
  );
  peopleStore(session).setState(({ reports, chosen }) => ({
    reports: [...reports, ...added.map((report, i) => ({ ...report, source: files[i], choices }))],
    chosen: store.id() ?? chosen,
  }));
}

async function optionsNow(session: Session): Promise<ImportOptions> {
  const known = await knownLevels(
    await windowFiles(session),
    allEntries(session).map(({ file }) => file),
    workspaceStore(session)
      .getState()
      .campaigns.map(({ folder }) => folder),
  );
  return { known, date: new Date().toISOString() };
}

/** Writes into that run while nobody else has changed it, or else into a new one. */
function storeInto(
  session: Session,
  run: ListedRun | undefined,
): { write: Store; id: () => string | undefined } {
  let [id, revision] = [run?.id, run?.revision];
  return {
    id: () => id,
    async write(name, file, bytes) {
      id ??= (await session.api.call('createRun', { name: `${name} results` })).run;
      revision = await replaceRunFile(session, id, file, bytes, revision);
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
