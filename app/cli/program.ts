import { resolve } from 'node:path';
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { offerTrust } from '../games/commandGames';
import { registerBots } from './check/bots';
import { registerCheck } from './check/check';
import { registerReplay } from './check/replay';
import { registerCompare } from './lab/compare';
import { registerDiff } from './library/diff';
import { registerDirect } from './directors/direct';
import { registerExperiment } from './lab/experiment';
import { registerExport } from './library/export';
import { registerGenerate } from './generate/generate';
import { registerImport } from './studies/importResults';
import { registerFit } from './studies/fitPuzzler';
import { registerInit } from './library/init';
import { registerKnobs } from './directors/knobs';
import { registerNewGame } from './library/newGame';
import { registerOpen } from './library/open';
import { registerStudy } from './studies/studyFile';
import { registerSimulate } from './lab/simulate';
import { registerSql } from './lab/sql';
import { registerSuggest } from './suggest/suggest';
import { registerTune } from './tuning/tune';
import { registerTwins } from './twins/twins';
import { registerWhatIf } from './whatIf/whatIf';

const EXIT_CODES = `
Exit codes:
  0  done
  1  a level has an error (with --strict: any level has not passed, or a campaign has a finding)
  2  unusable arguments, or a file that cannot be read or written`;

/** `builtFolder` holds the built `cli.js` and its threads' scripts. */
export function createProgram(builtFolder: string): Command {
  // Commands inherit these settings only if they are added afterwards.
  const program = new Command('levelwright')
    .description(description)
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', EXIT_CODES);
  registerOpen(program);
  registerInit(program, resolve(builtFolder, '../../levels'));
  registerNewGame(program);
  const workerScript = resolve(builtFolder, 'worker.js');
  registerCheck(program, workerScript);
  registerReplay(program);
  for (const register of [
    registerBots,
    registerDiff,
    registerTwins,
    registerSuggest,
    registerWhatIf,
    registerTune,
  ]) {
    register(program, workerScript);
  }
  registerGenerate(program, workerScript);
  registerExport(program, workerScript);
  registerSimulate(program, workerScript);
  registerExperiment(program, workerScript);
  registerStudy(program, resolve(builtFolder, '../renderer'));
  registerCompare(program);
  registerSql(program, builtFolder);
  registerDirect(program, workerScript);
  registerKnobs(program);
  registerImport(program);
  registerFit(program);
  // Last, as it adds to every command.
  offerTrust(program);
  return program;
}
