import type { LoadedCatalogue } from '../../../shared/core/catalogue';
import type { JobRunner } from './jobRunner';
import { directorService, type DirectorService } from './directorService';
import { generateService, type GenerateService } from './generateService';
import { labService, type LabCalls } from './labService';
import { liveService, type LiveService } from './liveService';
import { shapeService, type ShapeService } from './shapeService';
import { suggestService, type SuggestService } from './suggestService';
import { whatIfService, type WhatIfService } from './whatIfService';

/** What no worker is asked while the window opens. A worker loads all this with its first such call. */
export interface LaterServices
  extends
    SuggestService,
    WhatIfService,
    GenerateService,
    ShapeService,
    LabCalls,
    LiveService,
    DirectorService {}

export function laterServices(games: LoadedCatalogue, jobs: JobRunner): LaterServices {
  return {
    ...suggestService(games, jobs),
    ...whatIfService(games, jobs),
    ...generateService(games, jobs),
    ...shapeService(games, jobs),
    ...labService(games, jobs),
    ...liveService(games),
    ...directorService(games, jobs),
  };
}
