import type { LoadedCatalogue } from '../../../shared/core/catalogue';
import { Climber } from '../../../shared/generate/climber';
import type { Climbed, Generated, GenerateTask } from '../../../shared/generate/request';
import type { JobId, JobRunner } from './jobRunner';

export interface GenerateService {
  climb(job: JobId, task: GenerateTask, number: number): Promise<Climbed | null>;
  twinsAmongFinds(
    job: JobId,
    task: GenerateTask,
    level: Generated,
    others: readonly Generated[],
  ): Promise<string[] | null>;
}

export function generateService(games: LoadedCatalogue, jobs: JobRunner): GenerateService {
  const climber = new Climber(games);
  return {
    climb: (job, task, number) => jobs.run(job, climber.climb(task, number)),
    twinsAmongFinds: (job, task, level, others) => jobs.run(job, climber.twins(task, level, others)),
  };
}
