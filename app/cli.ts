#!/usr/bin/env node
import { messageOf } from '../shared/base/text';
import { GameFault } from '../shared/userGames/gameFile';
import { EXIT } from './cli/exitCode';
import { complain } from './cli/output';
import { actAsMainThread, needsWatching, runWatched, trustedRun } from './games/trustedRun';
import { UserError, codeOf, describeFsError } from './disk/errors';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    // A reader that has seen enough, such as `head`, is no failure, and must not cut a save short.
    if (codeOf(error) === 'EPIPE') return;
    if (stream === process.stdout) complain(`The output cannot be written: ${describeFsError(error)}.`);
    process.exit(EXIT.unusable);
  });
}

process.on('uncaughtException', (error) => {
  complain(`Something went wrong: ${messageOf(error)}`);
  process.exit(EXIT.unusable);
});

try {
  const args = process.argv.slice(2);
  if (trustedRun) actAsMainThread(trustedRun);
  if (needsWatching(args)) process.exitCode = await runWatched(new URL(import.meta.url), complain);
  // Imported late, as a thread that only watches needs none of it.
  else await (await import('./cli/program')).runProgram(args, import.meta.dirname);
} catch (error) {
  if (!(error instanceof UserError || error instanceof GameFault)) throw error;
  complain(error.message);
  process.exitCode = EXIT.unusable;
}
