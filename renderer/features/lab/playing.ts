import { GAMES } from '../../../shared/games/registry';
import type { LabFiles } from '../../../shared/lab/load';
import type { Prepared } from '../../../shared/lab/prepare';
import type { LabLane } from '../../../shared/lab/service';
import { simulate } from '../../../shared/lab/simulate';
import { CAMPAIGN_FILE } from '../../../shared/level/campaign';
import { isSameDocument } from '../../../shared/level/documentFolder';
import { baseName } from '../../../shared/level/fileName';
import { call } from '../../session/api';
import { folderOf } from '../../session/documents/libraryOrder';
import { readLevels } from '../../session/documents/sync';
import { allEntries } from '../../session/documents/workspace';
import { batchWorkers } from '../../session/workers/pool';
import { directorDocuments } from './documentStores';
import type { JobControls } from './job';
import { keepRun } from './runs';

/** Reading a campaign's levels pauses this often, so that the page can draw. */
const SLICE_MS = 12;

export function labLanes(): LabLane[] {
  return batchWorkers.map((worker) => ({
    play: (task, from, to) => worker.call((service) => service.playCampaign(task, from, to)),
    survey: (game, task) => worker.call((service) => service.surveyLevel(game, task)),
  }));
}

/** The workspace as the window has it: levels and directors are read with their unsaved edits. */
export async function windowFiles(): Promise<LabFiles> {
  await readLevels(allEntries().filter(({ disk }) => disk === undefined));
  await directorDocuments.refresh();
  const entries = new Map(allEntries().map((entry) => [entry.file.normalize(), entry]));
  let paused = performance.now();
  const read = async (path: string): Promise<string> => {
    if (performance.now() - paused > SLICE_MS) {
      await new Promise((resume) => setTimeout(resume));
      paused = performance.now();
    }
    if (baseName(path).toLowerCase() === CAMPAIGN_FILE) {
      return JSON.stringify((await call('campaignSettings', { folder: folderOf(path) })).document);
    }
    const entry = entries.get(path.normalize());
    const director =
      directorDocuments.get(path) ??
      directorDocuments.use.getState().documents.find(({ file }) => isSameDocument(file, path));
    const document = entry?.draft ?? director?.draft;
    if (document) return JSON.stringify(document);
    throw new Error(entry?.disk?.findings[0]?.message ?? director?.disk?.problem ?? 'There is no such file.');
  };
  return { read, games: GAMES };
}

/** Plays on every core and keeps the run. Gives its id, or null if cancelled. */
export async function playAndKeep(prepared: Prepared, controls: JobControls): Promise<string | null> {
  const run = await simulate(prepared, { ...controls, lanes: labLanes(), date: new Date().toISOString() });
  if (!run) return null;
  controls.finishing('Saving the run');
  return keepRun(run);
}
