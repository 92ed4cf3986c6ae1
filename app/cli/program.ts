import { resolve } from 'node:path';
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { offerTrust } from '../games/commandGames';
import { registerBots } from './bots';
import { registerCheck } from './check';
import { registerCompare } from './compare';
import { registerDiff } from './diff';
import { registerDirect } from './direct';
import { registerExperiment } from './experiment';
import { registerExport } from './export';
import { registerImport } from './importResults';
import { registerInit } from './init';
import { registerKnobs } from './knobs';
import { registerNewGame } from './newGame';
import { registerOpen } from './open';
import { registerPlaytest } from './playtest';
import { registerSimulate } from './simulate';
import { registerSql } from './sql';
import { registerSuggest } from './suggest';
import { registerTune } from './tune';
import { registerTwins } from './twins';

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
  registerCheck(program);
  const workerScript = resolve(builtFolder, 'worker.js');
  for (const register of [registerBots, registerDiff, registerTwins, registerSuggest, registerTune]) {
    register(program, workerScript);
  }
  registerExport(program);
  registerSimulate(program, workerScript);
  registerExperiment(program, workerScript);
  registerPlaytest(program, resolve(builtFolder, '../renderer'));
  registerCompare(program);
  registerSql(program, builtFolder);
  registerDirect(program, workerScript);
  registerKnobs(program);
  registerImport(program);
  // Last, as it adds to every command.
  offerTrust(program);
  return program;
}
