import type { Command } from 'commander';
import { finish } from '../../../shared/base/job';
import { plural } from '../../../shared/base/text';
import { describeValue } from '../../../shared/base/validation';
import { inspect } from '../../../shared/check/inspect';
import type { Finding } from '../../../shared/core/finding';
import { namedMoves } from '../../../shared/core/notation';
import { hasRules, type PlayableGame } from '../../../shared/core/playable';
import type { Sim } from '../../../shared/core/sim';
import { UserError } from '../../disk/errors';
import type { CommandGames, GameOptions } from '../../games/commandGames';
import { readLevelFile } from '../../workspace/levelFile';
import { print, printJson } from '../output';
import { findSources, folderToSearch } from '../sources';
import { wholeNumber } from '../wholeNumber';

interface ReplayOptions extends GameOptions {
  readonly moves: string;
  readonly seed: number;
  readonly json?: boolean;
}

const MOVES_LISTED = 20;
const ENDINGS = { won: 'Won', lost: 'Lost', playing: 'Still playing' };

export function registerReplay(program: Command): void {
  program
    .command('replay')
    .description('play moves by name, such as the solution from check --json, and show where they lead')
    .argument('<level>', 'a level file')
    .requiredOption('--moves <names>', 'the moves, with spaces between them')
    .option('--seed <n>', 'the seed, for a game of chance', wholeNumber(0, 2 ** 32 - 1), 0)
    .option('--json', 'print one JSON document')
    .action(replay);
}

async function replay(given: string, { moves, seed, json, games }: ReplayOptions): Promise<void> {
  const { game, sim } = await openLevel(given, games);
  const names = moves.split(/\s+/).filter((name) => name !== '');
  sim.reset(seed);
  for (const [i, name] of names.entries()) {
    const legal = namedMoves(game.notation, sim);
    const move = legal.get(name) ?? game.notation.read?.(name, sim);
    if (move !== undefined && sim.play(move)) continue;
    const why = sim.status === 'playing' ? listLegal(game, legal) : `The level is already ${sim.status}.`;
    throw new UserError(`${given}: move ${i + 1}, ${describeValue(name)}, is not legal. ${why}`);
  }
  const grid = game.notation.grid(sim);
  if (json) return printJson({ outcome: sim.status, moves: names.length, grid });
  const onward = sim.status === 'playing' ? [listLegal(game, namedMoves(game.notation, sim))] : [];
  print([...grid, '', `${ENDINGS[sim.status]} after ${plural(names.length, 'move')}.`, ...onward]);
}

function listLegal({ notation }: PlayableGame, legal: ReadonlyMap<string, unknown>): string {
  const more = legal.size > MOVES_LISTED ? ` and ${legal.size - MOVES_LISTED} more` : '';
  return `Legal moves: ${[...legal.keys()].slice(0, MOVES_LISTED).join(' ')}${more}${notation.forms ? `\n${notation.forms}` : ''}`;
}

/** It runs no solver, so a level that cannot be won is played too. */
async function openLevel(given: string, games: CommandGames): Promise<{ game: PlayableGame; sim: Sim }> {
  if ((await folderToSearch(given)) !== null)
    throw new UserError(`${given} is not a level; replay plays one level file.`);
  const [{ path, file }] = (await findSources([given], games)).levels;
  const read = await readLevelFile(games.all, path, file);
  const refusal = (findings: readonly Finding[]): UserError =>
    new UserError(
      [`${file} cannot be played.`, findings.at(0)?.message, findings.at(0)?.fix].join(' ').trim(),
    );
  const game = games.all.find(({ id }) => id === read?.game);
  if (!game || !read?.document) throw refusal(read?.findings ?? []);
  const { level } = game.parse(read.document);
  if (level === undefined || !hasRules(game) || game.bots.canPlay?.(level) === false)
    throw refusal(finish(inspect(game, read.document)).findings);
  return { game, sim: game.createSim(level) };
}
