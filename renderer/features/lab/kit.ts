// What another feature's section of the lab is built from. It is apart from the index so that it loads with the lab.
export { DocumentHeader, DocumentList } from './DocumentParts';
export { JobFailure } from './JobStatus';
export { Pending, RunCommands, RunNotes, RunPicker } from './RunParts';
export { StartCampaign } from './StartCampaign';
export { runJob, useBusy } from './job';
export { Swatch } from './questions/Question';
export { readRunFile, replaceRunFile } from './runFiles';
export { playAndKeep } from './playing';
export { loadRun, refreshRuns, removeRun, runsStore, useRuns, whenRun, type ListedRun } from './runs';
export { fingerprintOf, isFormerFingerprint } from './staleness';
