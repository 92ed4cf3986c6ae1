import type { JsonObject } from '../../../shared/base/json';
import { playableIn, type LoadedCatalogue } from '../../../shared/core/catalogue';
import { Scales, type Answer, type Baseline } from '../../../shared/whatIf/weigh';
import type { JobId, JobRunner } from './jobRunner';

export interface WhatIfService {
  /** Null if its job is cancelled. */
  weigh(job: JobId, baseline: Baseline, changed: JsonObject, mostRuns: number): Promise<Answer | null>;
}

export function whatIfService(games: LoadedCatalogue, jobs: JobRunner): WhatIfService {
  const scales = new Scales();
  return {
    weigh: (job, baseline, changed, mostRuns) =>
      jobs.run(job, scales.weigh(playableIn(games, baseline.game), baseline, changed, mostRuns)),
  };
}
