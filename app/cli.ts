#!/usr/bin/env node
import { CommanderError } from 'commander';
import { messageOf } from '../shared/base/text';
import { GameFault } from '../shared/userGames/gameFile';
import { EXIT } from './cli/exitCode';
import { complain } from './cli/output';
import { createProgram } from './cli/program';
import { needsWatching } from './games/commandGames';
import { actAsMainThread, runWatched, trustedRun } from './games/trustedRun';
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
  if (trustedRun) actAsMainThread(trustedRun);
  if (needsWatching(process.argv.slice(2)))
    process.exitCode = await runWatched(new URL(import.meta.url), complain);
  else await createProgram(import.meta.dirname).parseAsync();
} catch (error) {
  if (error instanceof UserError || error instanceof GameFault) complain(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  // Commander has printed its own message. It also throws after showing the help or the version.
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.done : EXIT.unusable;
}
