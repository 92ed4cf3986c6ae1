import { gameIn } from '../../../shared/core/catalogue';
import type { LabFiles } from '../../../shared/lab/load';
import type { Prepared } from '../../../shared/lab/prepare';
import { surveyOf, type LabLane, type Survey, type SurveyTask } from '../../../shared/lab/service';
import { simulate } from '../../../shared/lab/simulate';
import { CAMPAIGN_FILE } from '../../../shared/level/campaign';
import { isSameDocument } from '../../../shared/level/documentFolder';
import { baseName } from '../../../shared/level/fileName';
import { folderOf } from '../../session/documents/libraryOrder';
import { readLevels } from '../../session/documents/sync';
import { allEntries } from '../../session/documents/workspace';
import { quickAnswer } from '../../session/live/storedAnswers';
import type { AnalysisWorker } from '../../session/workers/analysisWorker';
import { bulkWorkers } from '../../session/workers/pool';
import { directorDocuments } from '../../session/documents/documentStores';
import type { JobControls } from './job';
import { keepRun } from './runs';
import { gameCalled, gamesOf, underRulesOf } from '../../session/games';
import type { Session } from '../../session/session';

/** Reading a campaign's levels pauses this often, so that the page can draw. */
const SLICE_MS = 12;

/** Two to a worker, which so has its next slice at hand while the page is drawing. They fail if the rules change. */
export function labLanes(session: Session, signal?: AbortSignal, games = gamesOf(session)): LabLane[] {
  const survey = async (worker: AnalysisWorker, id: string, task: SurveyTask): Promise<Survey | null> => {
    if (task.knobs) return worker.call((service) => service.surveyLevel(id, task));
    const [game, { document }] = [gameCalled(session, id), task];
    const inspection = await quickAnswer(session, game, document, () =>
      worker.job((service, job) => service.inspect(job, { game: id, document }), { signal }),
    );
    return inspection && surveyOf(game, inspection);
  };
  return [...bulkWorkers(session), ...bulkWorkers(session)].map((worker) => ({
    play(task, from, to) {
      const slice = worker.job((service, job) => service.playCampaign(job, task, from, to), { signal });
      return underRulesOf(session, gameIn(games, task.plan.game), slice);
    },
    survey: (id, task) => underRulesOf(session, gameIn(games, id), survey(worker, id, task)),
  }));
}

/** The workspace as the window has it: levels and directors are read with their unsaved edits. */
export async function windowFiles(session: Session): Promise<LabFiles> {
  await readLevels(
    session,
    allEntries(session).filter(({ disk }) => disk === undefined),
  );
  await directorDocuments(session).refresh();
  const entries = new Map(allEntries(session).map((entry) => [entry.file.normalize(), entry]));
  let paused = performance.now();
  const read = async (path: string): Promise<string> => {
    if (performance.now() - paused > SLICE_MS) {
      await new Promise((resume) => setTimeout(resume));
      paused = performance.now();
    }
    if (baseName(path).toLowerCase() === CAMPAIGN_FILE) {
      return JSON.stringify(
        (await session.api.call('campaignSettings', { folder: folderOf(path) })).document,
      );
    }
    const entry = entries.get(path.normalize());
    const director =
      directorDocuments(session).get(path) ??
      directorDocuments(session)
        .all()
        .find(({ file }) => isSameDocument(file, path));
    const document = entry?.draft ?? director?.draft;
    if (document) return JSON.stringify(document);
    throw new Error(entry?.disk?.findings[0]?.message ?? director?.disk?.problem ?? 'There is no such file.');
  };
  return { read, games: gamesOf(session) };
}

/** Plays on every core and keeps the run. Gives its id, or null if cancelled. */
export async function playAndKeep(
  session: Session,
  prepared: Prepared,
  controls: JobControls,
): Promise<string | null> {
  const run = await simulate(prepared, {
    ...controls,
    lanes: labLanes(session, controls.signal, controls.games),
    date: new Date().toISOString(),
  });
  if (!run) return null;
  controls.finishing('Saving the run');
  return keepRun(session, run);
}
