import { detectable, type Detectable } from '../../../shared/lab/detectable';
import { directorSteerer } from '../../../shared/lab/directorSteerer';
import type { Experiment } from '../../../shared/lab/experiment';
import { analyse, type ExperimentResults } from '../../../shared/lab/results';
import type { Run } from '../../../shared/lab/run';
import type { Slice } from '../../../shared/lab/runner';
import { LabService, type PlayTask, type Survey, type SurveyTask } from '../../../shared/lab/service';
import { figuresOf } from '../../../shared/lab/views/figures';
import { type LoadedCatalogue, gameIn } from '../../../shared/core/catalogue';
import type { JobId, JobRunner } from './jobRunner';

export interface LabCalls {
  /** Null if its job is cancelled. */
  playCampaign(job: JobId, task: PlayTask, from: number, to: number): Promise<Slice | null>;
  surveyLevel(game: string, task: SurveyTask): Survey;
  labFigures: typeof figuresOf;
  analyseRun(run: Run): ExperimentResults;
  detectableDifference(game: string, experiment: Experiment, earlier?: Run): Detectable;
}

export function labService(games: LoadedCatalogue, jobs: JobRunner): LabCalls {
  const lab = new LabService(games, directorSteerer);
  return {
    playCampaign: (job, task, from, to) => jobs.runInTurn(job, lab.playing(task, from, to)),
    surveyLevel: (game, task) => lab.survey(game, task),
    labFigures: figuresOf,
    analyseRun: (run) => analyse(gameIn(games, run.record.game), run),
    detectableDifference: (game, experiment, earlier) => detectable(gameIn(games, game), experiment, earlier),
  };
}
