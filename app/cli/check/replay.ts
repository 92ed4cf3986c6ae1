import type { Command } from 'commander';
import { finish } from '../../../shared/base/job';
import { plural } from '../../../shared/base/text';
import { describeValue } from '../../../shared/base/validation';
import { inspect } from '../../../shared/check/inspect';
import type { Finding } from '../../../shared/core/finding';
import { namedMoves, type Replayed } from '../../../shared/core/notation';
import { hasRules, type PlayableGame } from '../../../shared/core/playable';
import { UserError } from '../../disk/errors';
import type { CommandGames, GameOptions } from '../../games/commandGames';
import { readLevelFile } from '../../workspace/levelFile';
import { print, printJson, warn } from '../output';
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
  const { game, level } = await openLevel(given, games);
  const names = moves.split(/\s+/).filter((name) => name !== '');
  const played = (game.keyPlay ? pressKeys : makeMoves)(given, game, level, names, seed);
  const { outcome, grid, lines, warnings, onward } = played;
  warnings.forEach(warn);
  if (json)
    return printJson({ outcome, moves: played.moves, grid, ...(warnings.length > 0 && { warnings }) });
  const ending = `${ENDINGS[outcome]} after ${plural(played.moves, 'move')}.`;
  print([...lines, '', ending, ...(outcome === 'playing' ? onward.split('\n') : [])]);
}

type Player = (
  given: string,
  game: PlayableGame,
  level: unknown,
  names: string[],
  seed: number,
) => Replayed & { onward: string };

const pressKeys: Player = (given, { keyPlay }, level, names, seed) => {
  const onward = `Legal moves: ${keyPlay!.keys.join(' ')}`;
  const wrong = names.findIndex((name) => !keyPlay!.keys.includes(name));
  if (wrong >= 0) throw illegal(given, names, wrong, onward);
  return { ...keyPlay!.play(level, names, seed), onward };
};

const makeMoves: Player = (given, game, level, names, seed) => {
  const sim = game.createSim(level);
  sim.reset(seed);
  for (const [i, name] of names.entries()) {
    const legal = namedMoves(game.notation, sim);
    const move = legal.get(name) ?? game.notation.read?.(name, sim);
    if (move !== undefined && sim.play(move)) continue;
    const why = sim.status === 'playing' ? listLegal(game, legal) : `The level is already ${sim.status}.`;
    throw illegal(given, names, i, why);
  }
  const grid = game.notation.grid(sim);
  const onward = listLegal(game, namedMoves(game.notation, sim));
  return { outcome: sim.status, moves: names.length, grid, lines: grid, warnings: [], onward };
};

function illegal(given: string, names: readonly string[], at: number, why: string): UserError {
  return new UserError(`${given}: move ${at + 1}, ${describeValue(names[at])}, is not legal. ${why}`);
}

function listLegal({ notation }: PlayableGame, legal: ReadonlyMap<string, unknown>): string {
  const more = legal.size > MOVES_LISTED ? ` and ${legal.size - MOVES_LISTED} more` : '';
  return `Legal moves: ${[...legal.keys()].slice(0, MOVES_LISTED).join(' ')}${more}${notation.forms ? `\n${notation.forms}` : ''}`;
}

/** It runs no solver, so a level that cannot be won is played too. */
async function openLevel(
  given: string,
  games: CommandGames,
): Promise<{ game: PlayableGame; level: unknown }> {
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
  if (level === undefined || !hasRules(game) || (!game.keyPlay && game.bots.canPlay?.(level) === false))
    throw refusal(finish(inspect(game, read.document)).findings);
  return { game, level };
}
