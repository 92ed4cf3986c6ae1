import { availableParallelism } from 'node:os';
import { Option, type Command } from 'commander';
import { formatCount } from '../../../shared/base/text';
import { DIRECTIONS } from '../../../shared/core/objects';
import { hasRules } from '../../../shared/core/playable';
import { UnknownPiece, type Site } from '../../../shared/core/sites';
import { EFFECTS, EFFECT_NAMES, type Effect } from '../../../shared/whatIf/effect';
import { fillMap } from '../../../shared/whatIf/fillMap';
import { pieceSites, type PieceChoice } from '../../../shared/whatIf/pieceSites';
import type { Answer } from '../../../shared/whatIf/weigh';
import { UserError } from '../../disk/errors';
import { BotPool } from '../check/botPool';
import { usualRunsOf } from '../../../shared/check/report';
import { withRunOptions, type RunOptions } from '../check/bots';
import { EXIT, exitCodeFor } from '../exitCode';
import { complain, findingLines, findingsJson, print, printJson, tableLines } from '../output';
import { ProgressBar } from '../progress';
import { loadRows } from '../rows';
import { findSources } from '../sources';

interface WhatIfOptions extends RunOptions, PieceChoice {
  readonly json?: boolean;
}

type Cell = Site & Answer;

const SYMBOLS: Readonly<Record<Effect, string>> = {
  breaks: 'x',
  harder: '+',
  easier: '-',
  same: '=',
  unknown: '?',
};
const UNCHANGED = '.';

export function registerWhatIf(program: Command, workerScript: string): void {
  const command = program
    .command('what-if')
    .description('show what one piece would do in each cell of a level')
    .argument('<level>', 'a level file')
    .requiredOption('--piece <letter>', 'a letter, a name or a type of object; . erases')
    .option('--layer <name>', 'the layer to paint or erase (default: the one that has the piece)')
    .addOption(new Option('--direction <way>', 'the way that an object faces').choices(DIRECTIONS));
  withRunOptions(command)
    .option('--json', 'print one JSON document')
    .action(async (file: string, options: WhatIfOptions) => {
      process.exitCode = await whatIf(file, options, workerScript).catch((error: unknown) => {
        throw error instanceof UnknownPiece ? new UserError(error.message) : error;
      });
    });
}

async function whatIf(path: string, options: WhatIfOptions, workerScript: string): Promise<number> {
  const { levels, folders } = await findSources([path], options.games);
  if (folders.length > 0) throw new UserError(`${path} is a folder; "what-if" takes one level file.`);
  const [{ file, game, document, inspection }] = await loadRows(levels, options.games.all);
  if (!game || !hasRules(game) || !document || inspection.fingerprint === null) {
    complain(`A what-if map needs a level that can be played, and ${file} is not one.`);
    if (options.json) printJson({ file, findings: findingsJson(inspection.findings), cells: [] });
    else print(findingLines(file, inspection.findings));
    return exitCodeFor(inspection.findings) || EXIT.unusable;
  }
  if (game.realTime)
    throw new UserError(
      `${game.title} runs in real time, where bots would take too long to try every cell. Paint the change, and run "bots".`,
    );
  const sites = pieceSites(game, document, options);
  const baseline = { game: game.id, document, inspection, seed: options.seed };
  const pool = new BotPool(options.jobs ?? availableParallelism(), workerScript, options.games);
  const progress = new ProgressBar(1);
  const answers = new Map<Site, Answer>();
  try {
    await fillMap(baseline, sites, {
      lanes: pool.mapLanes(baseline),
      runs: options.runs ?? usualRunsOf(game),
      onAnswer(site, answer, isFinal) {
        if (isFinal) progress.show(answers.set(site, answer).size / sites.length);
      },
    });
  } finally {
    progress.clear();
    await pool.stop();
  }
  const cells = sites.map((site) => ({ ...site, ...answers.get(site)! }));
  if (options.json)
    printJson({
      file,
      game: game.id,
      piece: options.piece,
      metrics: inspection.metrics,
      cells: cells.map(cellJson),
    });
  else
    print([
      `${file}: ${game.headline(inspection.metrics)}`,
      '',
      ...mapLines(cells, game.stacks !== undefined),
      ...listLines(cells),
    ]);
  return EXIT.done;
}

function cellJson({ x, y, place, effect, isUnchanged, reason, metrics, bots }: Cell): object {
  return { x, y, ...place, effect, changed: !isUnchanged, reason, metrics, bots };
}

/** Stacks are drawn as they stand, with their first place at the bottom. */
function mapLines(cells: readonly Cell[], isUpward: boolean): string[] {
  const sorted = (key: 'x' | 'y'): number[] =>
    [...new Set(cells.map((cell) => cell[key]))].sort((a, b) => a - b);
  const symbols = new Map(
    cells.map(({ x, y, effect, isUnchanged }) => [`${x} ${y}`, isUnchanged ? UNCHANGED : SYMBOLS[effect]]),
  );
  const columns = sorted('x');
  const rows = sorted('y').map((y) =>
    `  ${columns.map((x) => symbols.get(`${x} ${y}`) ?? ' ').join(' ')}`.trimEnd(),
  );
  const key = EFFECTS.map((effect) => {
    const count = cells.filter((cell) => cell.effect === effect && !cell.isUnchanged).length;
    return `${SYMBOLS[effect]} ${EFFECT_NAMES[effect].toLowerCase()} (${formatCount(count)})`;
  });
  return [...(isUpward ? rows.reverse() : rows), '', [...key, `${UNCHANGED} nothing to do`].join('   ')];
}

function listLines(cells: readonly Cell[]): string[] {
  const rows = (['harder', 'easier'] as const).flatMap((wanted) =>
    cells.filter(({ effect }) => effect === wanted).map(({ name, effect, reason }) => [name, effect, reason]),
  );
  return rows.length === 0
    ? []
    : ['', ...tableLines([{ label: 'Place' }, { label: 'Effect' }, { label: 'Figures' }], rows)];
}
