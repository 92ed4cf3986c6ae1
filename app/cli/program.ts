import { resolve } from 'node:path';
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { offerTrust } from '../games/commandGames';
import { EXIT } from './exitCode';

/** Where the build has its parts. */
type Places = Readonly<Record<'node' | 'worker' | 'renderer' | 'samples', string>>;

/** By name, in the order of the help. A run loads only its own command, so none pays for another's libraries. */
const COMMANDS: Readonly<Record<string, (to: Command, at: Places) => Promise<void>>> = {
  open: async (to) => (await import('./library/open')).registerOpen(to),
  init: async (to, at) => (await import('./library/init')).registerInit(to, at.samples),
  'new-game': async (to) => (await import('./library/newGame')).registerNewGame(to),
  add: async (to) => (await import('./library/add')).registerAdd(to),
  check: async (to, at) => (await import('./check/check')).registerCheck(to, at.worker),
  replay: async (to) => (await import('./check/replay')).registerReplay(to),
  bots: async (to, at) => (await import('./check/bots')).registerBots(to, at.worker),
  diff: async (to) => (await import('./library/diff')).registerDiff(to),
  twins: async (to) => (await import('./twins/twins')).registerTwins(to),
  suggest: async (to) => (await import('./suggest/suggest')).registerSuggest(to),
  'what-if': async (to, at) => (await import('./whatIf/whatIf')).registerWhatIf(to, at.worker),
  tune: async (to, at) => (await import('./tuning/tune')).registerTune(to, at.worker),
  generate: async (to, at) => (await import('./generate/generate')).registerGenerate(to, at.worker),
  export: async (to, at) => (await import('./library/export')).registerExport(to, at.worker),
  simulate: async (to, at) => (await import('./lab/simulate')).registerSimulate(to, at.worker),
  experiment: async (to, at) => (await import('./lab/experiment')).registerExperiment(to, at.worker),
  playtest: async (to, at) => (await import('./studies/studyFile')).registerStudy(to, at.renderer),
  compare: async (to) => (await import('./lab/compare')).registerCompare(to),
  sql: async (to, at) => (await import('./lab/sql')).registerSql(to, at.node),
  direct: async (to, at) => (await import('./directors/direct')).registerDirect(to, at.worker),
  knobs: async (to) => (await import('./directors/knobs')).registerKnobs(to),
  import: async (to) => (await import('./studies/importResults')).registerImport(to),
  fit: async (to) => (await import('./studies/fitPuzzler')).registerFit(to),
};

const EXIT_CODES = `
Exit codes:
  0  done
  1  a level has an error (with --strict: any level has not passed, or a campaign has a finding)
  2  unusable arguments, or a file that cannot be read or written`;

/** `builtFolder` holds the built `cli.js` and its threads' scripts. */
export async function runProgram(args: readonly string[], builtFolder: string): Promise<void> {
  // Commands inherit these settings only if they are added afterwards.
  const program = new Command('levelwright')
    .description(description)
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', EXIT_CODES);
  const places = {
    node: builtFolder,
    worker: resolve(builtFolder, 'worker.js'),
    renderer: resolve(builtFolder, '../renderer'),
    samples: resolve(builtFolder, '../../levels'),
  };
  // The help, and the advice on a mistyped name, need them all.
  const wanted = Object.hasOwn(COMMANDS, args[0]) ? [COMMANDS[args[0]]] : Object.values(COMMANDS);
  for (const register of wanted) await register(program, places);
  // Last, as it adds to every command.
  offerTrust(program);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // Commander has printed its own message. It also throws after showing the help or the version.
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.unusable;
  }
}
