import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { JsonObject } from '../../../../shared/base/json';
import { readExperiment, type ReadExperiment } from '../../../../shared/lab/experiment';
import { stalenessOf } from '../../../../shared/lab/inputs';
import { ownerOf } from '../../../../shared/lab/owner';
import { prepareExperiment } from '../../../../shared/lab/prepare';
import type { ExperimentResults } from '../../../../shared/lab/results';
import type { Run } from '../../../../shared/lab/run';
import { sweep, type Sweep } from '../../../../shared/lab/sweep';
import { useWorkspace } from '../../../session/documents/workspace';
import { helperWorker } from '../../../session/workers/pool';
import { experimentDocuments } from '../../../session/documents/documentStores';
import { runJob } from '../job';
import { labLanes, playAndKeep, windowFiles } from '../playing';
import { loadRun, useRuns, type ListedRun } from '../runs';
import { objectsIn, subjectOf, textIn } from './subject';
import { gameCalled } from '../../../session/games';
import { sessionStore, storeHook, useSession, type Session } from '../../../session/session';

export type Tab = 'setup' | 'result';

interface ExperimentsState {
  /** By the experiment's file. */
  readonly shown: Readonly<Record<string, { readonly tab?: Tab; readonly run?: string } | undefined>>;
  /** The run on show while no experiment is open: one whose experiment was deleted. */
  readonly strayRun: string | null;
  readonly sweeps: ReadonlyMap<ListedRun, Sweep>;
}

export const experimentsStore = sessionStore<ExperimentsState>(() => ({
  shown: {},
  strayRun: null,
  sweeps: new Map(),
}));
export const useExperiments = storeHook(experimentsStore);

export function showOf(session: Session, file: string, change: ExperimentsState['shown'][string]): void {
  experimentsStore(session).setState(({ shown }) => ({
    shown: { ...shown, [file]: { ...shown[file], ...change } },
  }));
}

export function readDraft(draft: JsonObject): ReadExperiment {
  const read = readExperiment(JSON.stringify(draft));
  return read.experiment ? read : { problem: leftBlank(draft) ?? read.problem };
}

/** What the form itself can leave unfinished, in the form's words rather than the file's. */
function leftBlank({ name, arms }: JsonObject): string | undefined {
  if (textIn(name).trim() === '') return 'Give the experiment a name.';
  for (const [i, arm] of objectsIn(arms).entries()) {
    if (textIn(arm.name).trim() === '') return `Give ${i === 0 ? 'the control' : `arm ${i + 1}`} a name.`;
    const blank = objectsIn(arm.changes).find(({ file }) => file === '');
    if (blank)
      return `Choose the ${blank.kind === 'director' ? 'director' : 'level'} for “${textIn(arm.name)}”.`;
  }
  return undefined;
}

/** The runs of experiments, by the file of the one that each belongs to. Those that have none are under null. */
export function useRunsByExperiment(): ReadonlyMap<string | null, readonly ListedRun[]> {
  const session = useSession();
  const runs = useRuns((state) => state.runs);
  const documents = experimentDocuments(session).use((state) => state.documents);
  const shelves = useWorkspace(useShallow(({ entries, campaigns }) => ({ entries, campaigns })));
  return useMemo(() => {
    const claimants = documents.map((one) => ({
      ...one,
      game: subjectOf(session, shelves, one.draft ?? {})?.game.id,
    }));
    const owned = new Map<string | null, ListedRun[]>();
    for (const run of runs.filter(({ record }) => record?.experiment)) {
      const file = ownerOf(run.record, claimants)?.file ?? null;
      owned.set(file, [...(owned.get(file) ?? []), run]);
    }
    return owned;
  }, [session, runs, documents, shelves]);
}

/** Runs the experiment as its form has it, saved or not. */
export function runExperiment(session: Session, file: string, aa: boolean): Promise<void> {
  experimentDocuments(session).open(file);
  return runJob(session, file, aa ? 'Running the A/A check' : 'Running the experiment', async (controls) => {
    const { experiment, problem } = readDraft(experimentDocuments(session).get(file)?.draft ?? {});
    if (!experiment) throw new Error(`${file}: ${problem}`);
    const run = await playAndKeep(
      session,
      await prepareExperiment(experiment, { ...(await windowFiles(session)), aa, file }),
      controls,
    );
    if (run !== null) showOf(session, file, { tab: 'result', run });
  });
}

function analyseInWorker(session: Session, run: Run): Promise<ExperimentResults> {
  return helperWorker(session).call((service) => service.analyseRun(run));
}

const analysed = new WeakMap<ListedRun, ExperimentResults>();

export async function loadResults(session: Session, listed: ListedRun): Promise<ExperimentResults> {
  if (!analysed.has(listed))
    analysed.set(listed, await analyseInWorker(session, await loadRun(session, listed)));
  return analysed.get(listed)!;
}

export function runSweep(session: Session, owner: string, listed: ListedRun): Promise<void> {
  return runJob(session, owner, 'Varying the bots', async (controls) => {
    const run = await loadRun(session, listed);
    const { experiment, aa, players, seed, game } = run.record;
    const files = await windowFiles(session);
    const { state, reason } = await stalenessOf(files, run.record);
    if (state !== 'fresh') throw new Error(`Run the experiment again first. ${reason}`);
    const prepared = await prepareExperiment(experiment!, { ...files, aa, players, seed });
    const found = await sweep(gameCalled(session, game), prepared, run, {
      ...controls,
      lanes: labLanes(session, controls.signal, controls.games),
      analyse: (run) => analyseInWorker(session, run),
    });
    if (found)
      experimentsStore(session).setState(({ sweeps }) => ({ sweeps: new Map(sweeps).set(listed, found) }));
  });
}
