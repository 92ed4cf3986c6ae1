import { gameCalled } from '../../../shared/games/registry';
import { detectable, type Detectable } from '../../../shared/lab/detectable';
import { directorSteerer } from '../../../shared/lab/directorSteerer';
import type { Experiment } from '../../../shared/lab/experiment';
import { analyse, type ExperimentResults } from '../../../shared/lab/results';
import type { Run } from '../../../shared/lab/run';
import type { Slice } from '../../../shared/lab/runner';
import { LabService, type PlayTask, type Survey, type SurveyTask } from '../../../shared/lab/service';
import { figuresOf } from '../../../shared/lab/views/figures';

const lab = new LabService(gameCalled, directorSteerer);

export const labService = {
  playCampaign: (task: PlayTask, from: number, to: number): Slice => lab.play(task, from, to),
  surveyLevel: (game: string, task: SurveyTask): Survey => lab.survey(game, task),
  labFigures: figuresOf,
  analyseRun: (run: Run): ExperimentResults => analyse(gameCalled(run.record.game), run),
  detectableDifference: (game: string, experiment: Experiment, earlier?: Run): Detectable =>
    detectable(gameCalled(game), experiment, earlier),
};
